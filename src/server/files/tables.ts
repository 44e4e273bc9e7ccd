import { nounText } from '../../i18n/core/nouns.ts';
import type { CompanyRecord, Part, Parts, Records } from '../db/columns.ts';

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
> = { noun: nounText.file, label: ['original_name'] };

export const file_contents: Parts<Part & { file_id: number; bytes: Buffer }> = {};

export const attachments: Parts<Part & { file_name: string; invoice_id: number | null; agreement_id: number | null }> =
  {};
