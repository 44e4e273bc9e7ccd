import type { Day } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { RulesOf } from '../../tables.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Use } from '../columns.ts';
import type { LineColumns, VatColumns } from './billing.ts';

type Words = Defaulted<string>;

/** Money that came in or went out: in its own currency, in the account's and in the default one. */
interface Movement extends CompanyRecord {
  account_id: number;
  category_id: number;
  payment_method_id: number;
  currency_id: number;
  date: Day;
  amount_minor: Minor;
  account_minor: Minor;
  home_minor: Minor;
  reference: Words;
  attachment: string | null;
}

export interface MoneyRecords {
  /** A refund is a negative one. */
  revenues: Movement & { invoice_id: number; customer_id: number; description: Words };
  /**
   * A `remainder` is what marking an invoice paid gave up, and goes when a payment changes. A `loss` stays.
   * A negative one takes back earlier ones of its kind.
   */
  write_offs: CompanyRecord & {
    invoice_id: number;
    kind: 'remainder' | 'loss';
    date: Day;
    amount_minor: Minor;
    reason: Words;
  };
  credit_notes: CompanyRecord & {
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
  };
  /** Money out is positive here. */
  payments: Movement & {
    kind: 'expense' | 'supplier' | 'vendor';
    contact_id: number | null;
    agreement_id: number | null;
    vat_minor: Defaulted<Minor>;
    notes: Words;
  };
  transfers: CompanyRecord & {
    from_account_id: number;
    to_account_id: number;
    payment_method_id: number;
    date: Day;
    amount_minor: Minor;
    to_minor: Minor;
    home_minor: Minor;
    notes: Words;
  };
  /** Signed, in the account's currency. Only `banking/ledger.ts` writes them. */
  transactions: CompanyRecord & {
    account_id: number;
    date: Day;
    amount_minor: Minor;
    home_minor: Minor;
    category_id: number | null;
    payment_method_id: number;
    reference: Words;
    description: Words;
    revenue_id: number | null;
    payment_id: number | null;
    transfer_id: number | null;
  };
  items: CompanyRecord & {
    sku: string;
    name: string;
    description: Words;
    sale_price: Decimal;
    purchase_price: Decimal;
    quantity: Decimal;
    tax_id: number | null;
    image: string | null;
    enabled: Defaulted<Bit>;
  };
}

export interface MoneyParts {
  credit_note_lines: Part & LineColumns & { credit_note_id: number };
  credit_note_vat: Part & VatColumns & { credit_note_id: number };
}

export const moneyRules: RulesOf<MoneyRecords> = {
  revenues: { noun: nounText.revenue, label: ['date', 'reference'], searched: ['description'], lockedBy: 'date' },
  write_offs: { noun: nounText.writeOff, label: ['date', 'reason'], lockedBy: 'date' },
  credit_notes: {
    noun: nounText.creditNote,
    label: ['number'],
    searched: ['reason'],
    names: ['number'],
    lockedBy: 'date',
  },
  payments: { noun: nounText.payment, label: ['date', 'reference'], searched: ['notes'], lockedBy: 'date' },
  transfers: { noun: nounText.transfer, label: ['date'], searched: ['notes'], lockedBy: 'date' },
  transactions: { noun: nounText.transaction, label: ['date', 'description'], searched: ['reference'] },
  items: { noun: nounText.item, label: ['name'], searched: ['sku', 'description'], names: ['sku', 'name'] },
};

export const moneyUses: readonly Use[] = [
  ['revenues', 'account_id', 'accounts', nounText.revenues],
  ['revenues', 'category_id', 'categories', nounText.revenues],
  ['revenues', 'payment_method_id', 'payment_methods', nounText.revenues],
  ['payments', 'contact_id', 'contacts', nounText.payments],
  ['payments', 'agreement_id', 'agreements', nounText.payments],
  ['payments', 'account_id', 'accounts', nounText.payments],
  ['payments', 'category_id', 'categories', nounText.payments],
  ['payments', 'payment_method_id', 'payment_methods', nounText.payments],
  ['payments', 'currency_id', 'currencies', nounText.payments],
  ['transfers', 'from_account_id', 'accounts', nounText.transfers],
  ['transfers', 'to_account_id', 'accounts', nounText.transfers],
  ['transfers', 'payment_method_id', 'payment_methods', nounText.transfers],
  ['credit_note_lines', 'tax_id', 'taxes', nounText.invoiceLines],
  ['items', 'tax_id', 'taxes', nounText.items],
];
