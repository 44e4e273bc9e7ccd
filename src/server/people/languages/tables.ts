import { nounText } from '../../../i18n/core/nouns.ts';
import type { Bit, Defaulted, Records, Stamped, Words } from '../../db/columns.ts';

export const languages: Records<
  Stamped & {
    name: string;
    code: string;
    icon: string | null;
    labels: Words;
    is_default: Defaulted<Bit>;
    enabled: Defaulted<Bit>;
  }
> = {
  noun: nounText.language,
  label: ['name'],
  searched: ['code'],
  names: ['code', 'name'],
  shared: true,
  // No secret, but too long for a line of the audit log.
  secrets: ['labels'],
  files: { icon: 'colleagues' },
  checked: false,
};
