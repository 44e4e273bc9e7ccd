import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type CompanyRecord, keeps, type Part, type Parts, type Records, type Words } from '../../db/columns.ts';
import type { LineColumns, VatColumns } from '../../documents/line-columns.ts';

export const credit_notes: Records<
  CompanyRecord & {
    number: string;
    series_position: number | null;
    invoice_id: number;
    customer_id: number;
    currency_id: number;
    date: Day;
    subtotal_minor: Minor;
    total_minor: Minor;
    home_total_minor: Minor;
    reason: Words;
  }
> = { noun: nounText.creditNote, label: ['number'], searched: ['reason'], names: ['number'], lockedBy: 'date' };

export const credit_note_lines: Parts<Part & LineColumns & { credit_note_id: number }> = {
  plural: nounText.invoiceLines,
  references: { tax_id: keeps('taxes') },
};

export const credit_note_vat: Parts<Part & VatColumns & { credit_note_id: number }> = {};
