import { nounText } from '../../../i18n/core/nouns.ts';
import { type CompanyRecord, goesWith, type Records, type Unscoped, type Words } from '../../db/columns.ts';

/** A sign-in or an API token. `lasting` is the sample company's, which never lapses. */
export const sessions: Records<
  CompanyRecord & {
    user_id: number;
    kind: 'brief' | 'remembered' | 'lasting' | 'api';
    name: Words;
    renewed: number;
  }
> = {
  noun: nounText.token,
  label: ['name'],
  names: ['name'],
  references: { user_id: goesWith('users') },
  checked: false,
  disposable: true,
};

export const tokens: Unscoped<{ hash: string; session_id: number; expires: number | null }> = {
  shared: true,
  references: { session_id: goesWith('sessions') },
};

export const sign_in_failures: Unscoped<{ username_key: string; failures: number; latest: number }> = { shared: true };
