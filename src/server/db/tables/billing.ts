import type { Day, Month } from '../../../domain/calendar.ts';
import type { DiscountType, VatCategory } from '../../../domain/documents/totals.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import type { InvoiceStage } from '../../../domain/sales/invoice-status.ts';
import type { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { InvoiceEvent } from '../../../i18n/sales/invoice-history.ts';
import type { RulesOf } from '../../tables.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Use } from '../columns.ts';

type Words = Defaulted<string>;

/** A line of an invoice or a credit note, with the rate that its tax had. */
export interface LineColumns {
  reference: string;
  name: string;
  quantity: Decimal;
  unit: 'day' | 'piece';
  price: Decimal;
  tax_id: number | null;
  rate: Decimal;
  category: VatCategory;
  net_minor: Minor;
}

export interface VatColumns {
  category: VatCategory;
  rate: Decimal;
  reason: string;
  base_minor: Minor;
  vat_minor: Minor;
}

export interface BillingRecords {
  /** Each lock that stands. The company's `locked_month` is the latest. */
  month_locks: CompanyRecord & { month: Month };
  /** One with no supplier is done in-house. */
  agreements: CompanyRecord & {
    number: string;
    order_number: Words;
    customer_id: number;
    customer_category_id: number;
    supplier_id: number | null;
    supplier_category_id: number | null;
    currency_id: number;
    start_date: Day;
    end_date: Day;
    status: AgreementStatus;
    subtotal_minor: Minor;
    total_minor: Minor;
    notes: Words;
  };
  services: CompanyRecord & {
    agreement_id: number;
    reference: Words;
    name: string;
    quantity: Decimal;
    purchase_price: Decimal;
    sale_price: Decimal;
    customer_tax_id: number | null;
    supplier_tax_id: number | null;
    consultant_id: number | null;
  };
  timesheets: CompanyRecord & {
    number: string;
    customer_id: number;
    consultant_id: number;
    month: Month;
    days_micro: number;
    status: TimesheetStatus;
    /** Whether each of its agreements has a billing. */
    invoiced: Defaulted<Bit>;
    notes: Words;
    attachment: string | null;
  };
  invoices: CompanyRecord & {
    number: string;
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
    paid_before_minor: Defaulted<Minor>;
    /** From here to `settled_on`, `invoices/settlement.ts` keeps them current. */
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
  };
}

export interface BillingParts {
  timesheet_entries: Part & {
    timesheet_id: number;
    agreement_id: number;
    service_id: number;
    day_of_month: number;
    day_micro: number;
  };
  invoice_lines: Part & LineColumns & { invoice_id: number };
  invoice_vat: Part & VatColumns & { invoice_id: number };
  /** The seller and the buyer as they were when the invoice was issued. */
  invoice_parties: Part & { invoice_id: number; side: 'seller' | 'buyer' } & Record<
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
      | 'bic',
      string
    >;
  invoice_events: Part & { invoice_id: number; date: Day; stage: InvoiceStage; event: InvoiceEvent; detail: string };
  /** What an invoice was generated from: one agreement's days on a timesheet, or with no timesheet the whole agreement. */
  billings: Part & { invoice_id: number; agreement_id: number; timesheet_id: number | null };
  attachments: Part & { file_name: string; invoice_id: number | null; agreement_id: number | null };
}

export const billingRules: RulesOf<BillingRecords> = {
  month_locks: { noun: nounText.monthLock, label: ['month'] },
  agreements: { noun: nounText.agreement, label: ['number'], searched: ['order_number'], names: ['number'] },
  services: { noun: nounText.service, label: ['name'], searched: ['reference'], names: ['reference', 'name'] },
  timesheets: { noun: nounText.timesheet, label: ['number'], searched: ['month'], names: ['number'] },
  invoices: {
    noun: nounText.invoice,
    label: ['number'],
    searched: ['order_number'],
    names: ['number'],
    lockedBy: 'issue_date',
  },
};

export const billingUses: readonly Use[] = [
  ['agreements', 'customer_id', 'contacts', nounText.agreements],
  ['agreements', 'supplier_id', 'contacts', nounText.agreements],
  ['agreements', 'customer_category_id', 'categories', nounText.agreements],
  ['agreements', 'supplier_category_id', 'categories', nounText.agreements],
  ['agreements', 'currency_id', 'currencies', nounText.agreements],
  ['services', 'customer_tax_id', 'taxes', nounText.services],
  ['services', 'supplier_tax_id', 'taxes', nounText.services],
  ['timesheets', 'customer_id', 'contacts', nounText.timesheets],
  ['timesheet_entries', 'agreement_id', 'agreements', nounText.timesheetDays],
  ['timesheet_entries', 'service_id', 'services', nounText.timesheetDays],
  ['invoices', 'customer_id', 'contacts', nounText.invoices],
  ['invoices', 'agreement_id', 'agreements', nounText.invoices],
  ['invoices', 'category_id', 'categories', nounText.invoices],
  ['invoices', 'currency_id', 'currencies', nounText.invoices],
  ['invoice_lines', 'tax_id', 'taxes', nounText.invoiceLines],
  ['billings', 'timesheet_id', 'timesheets', nounText.invoices],
];
