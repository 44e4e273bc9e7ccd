import { sentCopyText as words } from '../../i18n/mail/sent-copies.ts';
import type { Variant } from '../core/resource.ts';

/** The file that was mailed, in place of one drawn today. */
export const asSent: Variant = {
  key: 'M',
  label: words.exportAsSent,
  fields: [
    { name: 'asSent', label: words.asSent, kind: 'switch' },
    { name: 'copy', label: words.copy, kind: 'integer' },
  ],
  preset: { asSent: true },
};
