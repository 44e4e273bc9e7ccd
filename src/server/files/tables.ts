import { fileColumnText, nounText } from '../../i18n/core/nouns.ts';
import { byUser, type CompanyRecord, goesWith, type Part, type Parts, type Records } from '../db/columns.ts';

export const files: Records<
  CompanyRecord & {
    name: string;
    original_name: string;
    type: string;
    size: number;
    user_id: number;
    /** When it came, or was first found unused. Attaching it clears this. */
    unused_since: number | null;
  }
> = {
  noun: nounText.file,
  label: ['original_name'],
  references: { user_id: byUser },
  labels: { unused_since: fileColumnText.unusedSince },
  checked: false,
  disposable: true,
};

export const file_contents: Parts<Part & { file_id: number; bytes: Buffer }> = {
  references: { file_id: goesWith('files') },
  unlogged: true,
};

export const attachments: Parts<Part & { file_name: string; invoice_id: number | null; agreement_id: number | null }> =
  {
    references: { invoice_id: goesWith('invoices'), agreement_id: goesWith('agreements') },
    files: { file_name: ({ invoice_id }, { may }) => may(invoice_id === null ? 'agreements.get' : 'invoices.get') },
  };
