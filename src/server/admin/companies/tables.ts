import type { Day, Month } from '../../../domain/calendar.ts';
import type { Decimal } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import type { Language } from '../../../i18n/text.ts';
import type { Bit, Defaulted, Records, Stamped, Words } from '../../db/columns.ts';

export const companies: Records<
  Stamped & {
    enabled: Defaulted<Bit>;
    is_sample: Defaulted<Bit>;
    name: string;
    email: Words;
    phone: Words;
    domain: Words;
    address: Words;
    address2: Words;
    postal_code: Words;
    city: Words;
    country: Words;
    vat_number: Words;
    siren: Words;
    legal_form: Words;
    capital: Words;
    rcs: Words;
    iban: Words;
    bic: Words;
    logo: string | null;
    language: Language;
    timezone: Words;
    date_format: Words;
    datetime_format: Words;
    month_format: Words;
    percent_position: Defaulted<'left' | 'right'>;
    /** Any one of its financial years; the current one follows from it. */
    year_start: Day;
    year_end: Day;
    number_at: Defaulted<'save' | 'issue'>;
    item_name: string;
    price_name: string;
    quantity_name: string;
    invoice_logo: string | null;
    font: Words;
    due_days: Defaulted<number>;
    pdf_format: Defaulted<'pdf' | 'facturx'>;
    supply: Defaulted<'services' | 'goods' | 'both'>;
    vat_basis: Defaulted<'receipts' | 'invoices'>;
    vat_on_debits: Defaulted<Bit>;
    /** Those that are not the usual ones, as `customers=411100 sales=706100`. */
    ledger_accounts: Words;
    /** Off, a name is enough for a contact. */
    strict_contacts: Defaulted<Bit>;
    /** On, an invoice that has findings stays a draft. */
    strict_issue: Defaulted<Bit>;
    reminder_days: Defaulted<number>;
    late_payment_terms: Words;
    recovery_fee_terms: Words;
    early_payment_terms: Words;
    vat_on_debits_terms: Words;
    /** For a kilometre, in the default currency. */
    mileage_rate: Decimal | null;
    /** Nothing dated in or before it can be written. */
    locked_month: Month | null;
  }
> = {
  noun: nounText.company,
  label: ['name'],
  searched: ['email', 'domain'],
  names: ['name'],
  shared: true,
  files: { logo: ({ id }, { company }) => id === company.id, invoice_logo: ({ id }, { company }) => id === company.id },
  labels: { mileage_rate: claimText.mileageRate },
  checked: [
    'timezone',
    'year_start',
    'year_end',
    'number_at',
    'due_days',
    'supply',
    'vat_basis',
    'vat_on_debits',
    'ledger_accounts',
  ],
};
