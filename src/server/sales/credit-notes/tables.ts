import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { Bit, Defaulted } from '../../db/columns.ts';
import {
  type CompanyRecord,
  goesWith,
  keeps,
  type Part,
  type Parts,
  type Records,
  unchecked,
  type Words,
} from '../../db/columns.ts';
import type { LineColumns, VatColumns } from '../../documents/line-columns.ts';
import type { PlatformColumns } from '../invoices/tables.ts';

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
    imported: Defaulted<Bit>;
  } & PlatformColumns
> = {
  noun: nounText.creditNote,
  plural: nounText.creditNotes,
  label: ['number'],
  searched: ['reason'],
  names: ['number'],
  lockedBy: 'date',
  references: {
    // An issued invoice is never deleted, and keeps the same customer and currency.
    invoice_id: unchecked('invoices'),
    customer_id: unchecked('contacts'),
    currency_id: unchecked('currencies'),
  },
  amountsIn: ['currency_id', 'default'],
  derived: ['platform_status', 'platform_reason'],
};

export const credit_note_lines: Parts<Part & LineColumns & { credit_note_id: number }> = {
  plural: nounText.invoiceLines,
  references: {
    credit_note_id: goesWith('credit_notes'),
    tax_id: keeps('taxes'),
    // It is issued, and so never deleted.
    deposit_id: unchecked('invoices'),
  },
  amountsIn: ['credit_note_id'],
  unlogged: true,
};

export const credit_note_vat: Parts<Part & VatColumns & { credit_note_id: number }> = {
  references: { credit_note_id: goesWith('credit_notes') },
  amountsIn: ['credit_note_id'],
  unlogged: true,
};
