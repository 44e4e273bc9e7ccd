import type { Day, Month } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import type { BillKind, BillStatus } from '../../../domain/purchases/bills.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import { runText } from '../../../i18n/purchases/runs.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Parts, Records, Words } from '../../db/columns.ts';
import { byUser, goesWith, keeps } from '../../db/columns.ts';
import type { LineColumns, VatColumns } from '../../documents/line-columns.ts';

/** A supplier's bill or credit note. The amounts of a credit note are below zero, here and in its parts. */
export const bills: Records<
  CompanyRecord & {
    kind: BillKind;
    supplier_id: number;
    number: string;
    date: Day;
    due_date: Day;
    currency_id: number;
    exchange_rate: Decimal;
    category_id: number;
    agreement_id: number | null;
    month: Month | null;
    corrects_id: number | null;
    order_number: Words;
    net_minor: Minor;
    vat_minor: Minor;
    total_minor: Minor;
    prepaid_minor: Defaulted<Minor>;
    /** What the supplier asks for: the total less what was prepaid, as it rounds that. */
    payable_minor: Minor;
    /** What payments and credit notes have left of that. */
    due_minor: Minor;
    /** The last day on which anything happened to it, once nothing is due. */
    settled_on: Day | null;
    status: Defaulted<Exclude<BillStatus, 'paid'>>;
    /** Set while it is approved: its date, or the first day that was not locked. */
    booked_on: Day | null;
    reason: Words;
    /** What a platform is told of a refusal. */
    reason_code: Words;
    /** Null unless it came through the platform. 1 while that may have to be told of a change. */
    to_report: Bit | null;
    iban: Words;
    bic: Words;
    iban_confirmed_by: number | null;
    reference: Words;
    goods: Defaulted<Bit>;
    vat_on_debits: Defaulted<Bit>;
    /** Its figures are those of an e-invoice. */
    imported: Defaulted<Bit>;
    /** The buyer that its file names, where that is another company. */
    addressee: Words;
    notes: Words;
    attachment: string | null;
  }
> = {
  noun: nounText.bill,
  plural: nounText.bills,
  label: ['number'],
  names: ['number'],
  searched: ['order_number', 'reference'],
  lockedBy: 'booked_on',
  outsideLock: ['iban', 'bic', 'iban_confirmed_by', 'reference', 'due_date', 'notes'],
  references: {
    supplier_id: keeps('contacts'),
    currency_id: keeps('currencies'),
    category_id: keeps('categories'),
    agreement_id: keeps('agreements'),
    corrects_id: keeps('bills'),
    iban_confirmed_by: byUser,
  },
  files: { attachment: 'bills.export' },
  amountsIn: ['currency_id', 'default'],
  labels: {
    corrects_id: billText.corrects,
    prepaid_minor: billText.prepaid,
    payable_minor: billText.payable,
    booked_on: claimText.bookedOn,
    iban_confirmed_by: billText.ibanConfirmedBy,
    goods: billText.goods,
    addressee: billText.addressee,
  },
  derived: ['due_minor', 'settled_on', 'to_report'],
};

export const bill_lines: Parts<
  Part & { bill_id: number } & Pick<LineColumns, 'name' | 'quantity' | 'price' | 'tax_id' | 'rate' | 'net_minor'>
> = {
  plural: nounText.bills,
  references: { bill_id: goesWith('bills'), tax_id: keeps('taxes') },
  amountsIn: ['bill_id'],
  labels: { bill_id: billText.labels.one },
};

export const bill_vat: Parts<Part & { bill_id: number } & Omit<VatColumns, 'reason'>> = {
  references: { bill_id: goesWith('bills') },
  amountsIn: ['bill_id'],
  labels: { bill_id: billText.labels.one, base_minor: billText.net },
};

/** Part of a credit note, set against a bill. A run that made it takes it back when it is cancelled. */
export const bill_offsets: Records<
  CompanyRecord & { bill_id: number; credit_id: number; run_id: number | null; date: Day; amount_minor: Minor }
> = {
  noun: billText.offset,
  plural: billText.offsets,
  label: ['date'],
  lockedBy: 'date',
  references: { bill_id: keeps('bills'), credit_id: keeps('bills'), run_id: keeps('payment_runs') },
  amountsIn: ['bill_id'],
  labels: { bill_id: billText.labels.one, credit_id: billText.credit, run_id: runText.labels.one },
};
