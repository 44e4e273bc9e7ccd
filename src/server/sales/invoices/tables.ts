import type { Day } from '../../../domain/calendar.ts';
import type { DiscountType } from '../../../domain/documents/totals.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import type { InvoiceStage } from '../../../domain/sales/invoice-status.ts';
import { ledgerText } from '../../../i18n/books/ledger.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { InvoiceEvent } from '../../../i18n/sales/invoice-history.ts';
import type { Language } from '../../../i18n/text.ts';
import {
  type Bit,
  type CompanyRecord,
  type Defaulted,
  goesWith,
  keeps,
  type Part,
  type Parts,
  type Records,
  unchecked,
  type Words,
} from '../../db/columns.ts';
import type { LineColumns, VatColumns } from '../../documents/line-columns.ts';

/** Where a document stands at the e-invoice platform, as its exchanges say. The reason is a `Text` as JSON. */
export interface PlatformColumns {
  platform_status: Words;
  platform_reason: string | null;
}

export const invoices: Records<
  CompanyRecord & {
    number: string;
    /** A deposit is owed as any invoice is, but sells nothing. */
    kind: Defaulted<'invoice' | 'deposit'>;
    /** Null for a number that stands outside the series, and for a draft that has none yet. */
    series_position: number | null;
    imported: Defaulted<Bit>;
    order_number: Words;
    customer_id: number;
    agreement_id: number | null;
    category_id: number;
    currency_id: number;
    exchange_rate: Decimal;
    issue_date: Day;
    due_date: Day;
    /** Those that gave its due date. Blank where that was typed. */
    terms: Words;
    /** Frozen at issue. One that was issued without is in the company's. */
    language: Language | null;
    service_start: Day | null;
    service_end: Day | null;
    supply: 'services' | 'goods' | 'both';
    discount_type: DiscountType | null;
    discount_value: Defaulted<Decimal>;
    subtotal_minor: Minor;
    tax_minor: Minor;
    discount_minor: Minor;
    total_minor: Minor;
    /** In the default currency, as is every `home_` amount. */
    home_total_minor: Minor;
    /** What it deducts of deposits before tax, less what its credit notes gave back. */
    deducted_minor: Defaulted<Minor>;
    paid_before_minor: Defaulted<Minor>;
    /** From here to `settled_on`, `settlement.ts` keeps them current. */
    stage: Defaulted<InvoiceStage>;
    paid_minor: Defaulted<Minor>;
    credited_minor: Defaulted<Minor>;
    written_off_minor: Defaulted<Minor>;
    due_minor: Minor;
    overpaid_minor: Defaulted<Minor>;
    settled_on: Day | null;
    notes: Words;
    late_payment_terms: Words;
    recovery_fee_terms: Words;
    early_payment_terms: Words;
    vat_on_debits_terms: Words;
    /** The company's basis when it was issued. */
    vat_on_debits: Defaulted<Bit>;
    /** Where its services under reverse charge count before its date: when they ended, or the first open day. */
    supplied_on: Day | null;
    /** Null unless it was transmitted. 1 while the platform may have to be told of a change. */
    to_report: Bit | null;
  } & PlatformColumns
> = {
  noun: nounText.invoice,
  plural: nounText.invoices,
  label: ['number'],
  searched: ['order_number'],
  names: ['number'],
  isTallied: true,
  lockedBy: 'issue_date',
  references: {
    customer_id: keeps('contacts'),
    agreement_id: keeps('agreements'),
    category_id: keeps('categories'),
    currency_id: keeps('currencies'),
  },
  amountsIn: ['currency_id', 'default'],
  derived: [
    'exchange_rate',
    'subtotal_minor',
    'tax_minor',
    'discount_minor',
    'total_minor',
    'home_total_minor',
    'deducted_minor',
    'stage',
    'paid_minor',
    'credited_minor',
    'written_off_minor',
    'due_minor',
    'overpaid_minor',
    'settled_on',
    'vat_on_debits',
    'supplied_on',
    'platform_status',
    'platform_reason',
    'to_report',
  ],
  labels: { supplied_on: ledgerText.suppliedOn },
};

export const invoice_lines: Parts<Part & LineColumns & { invoice_id: number }> = {
  plural: nounText.invoiceLines,
  references: {
    invoice_id: goesWith('invoices'),
    tax_id: keeps('taxes'),
    // Only an issued deposit is deducted, and that is never deleted.
    deposit_id: unchecked('invoices'),
  },
  amountsIn: ['invoice_id'],
};

export const invoice_vat: Parts<
  Part &
    VatColumns & {
      invoice_id: number;
      /** The part of its VAT that makes up for the roundings of a fixed price's earlier invoices. */
      rounding_minor: Defaulted<Minor>;
    }
> = {
  references: { invoice_id: goesWith('invoices') },
  amountsIn: ['invoice_id'],
  unlogged: true,
};

/** The seller and the buyer as they were when the invoice was issued. */
export const invoice_parties: Parts<
  Part & { invoice_id: number; side: 'seller' | 'buyer' } & Record<
      | 'name'
      | 'contact_name'
      | 'address'
      | 'address2'
      | 'postal_code'
      | 'city'
      | 'country'
      | 'email'
      | 'phone'
      | 'registration'
      | 'vat_number'
      | 'legal_form'
      | 'capital'
      | 'rcs'
      | 'iban'
      | 'bic'
      | 'buyer_reference'
      | 'e_address',
      string
    >
> = {
  references: { invoice_id: goesWith('invoices') },
  unlogged: true,
};

export const invoice_events: Parts<
  Part & { invoice_id: number; date: Day; stage: InvoiceStage; event: InvoiceEvent; detail: string }
> = {
  references: { invoice_id: goesWith('invoices') },
  unlogged: true,
};
