import type { Day } from '../../../domain/calendar.ts';
import type { SeriesName } from '../../../domain/documents/numbering.ts';
import type { VatCategory } from '../../../domain/documents/totals.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { RulesOf } from '../../tables.ts';
import type { Bit, CompanyRecord, Defaulted, Use } from '../columns.ts';

type Words = Defaulted<string>;

interface Named extends CompanyRecord {
  name: string;
  enabled: Defaulted<Bit>;
}

export interface ReferenceRecords {
  series: CompanyRecord & { name: SeriesName; number_prefix: string; number_digit: number; next_number: number };
  holidays: CompanyRecord & { date: Day; name: string };
  currencies: Named & {
    code: string;
    rate: Decimal;
    decimals: number;
    symbol: string;
    symbol_position: 'left' | 'right';
    decimal_mark: string;
    thousand_separator: string;
    is_default: Defaulted<Bit>;
  };
  taxes: Named & { rate: Decimal; category: VatCategory; reason: Words; account_code: Words };
  categories: Named & { reference: string; type: 'credit' | 'debit'; color: Words; account_code: Words };
  payment_methods: Named & { iso: string };
  accounts: Named & {
    number: Words;
    currency_id: number;
    opening_minor: Minor;
    /** The opening balance plus its transactions; `banking/ledger.ts` keeps it. */
    balance_minor: Minor;
    bank_name: Words;
    bank_phone: Words;
    bank_address: Words;
    account_code: Words;
    is_default: Defaulted<Bit>;
  };
  /** `name` is the contact's company. */
  contacts: Named & {
    uid: string;
    kind: 'customer' | 'supplier' | 'vendor';
    number: string;
    username: string;
    firstname: string;
    lastname: string;
    email: string;
    address: string;
    postal_code: Words;
    city: Words;
    country: Words;
    registration: string;
    vat_number: Words;
    phone: Words;
    website: Words;
    currency_id: number;
    reference: Words;
    notes: Words;
    attachment: string | null;
  };
}

export const referenceRules: RulesOf<ReferenceRecords> = {
  series: { noun: nounText.series, label: ['name'] },
  holidays: { noun: nounText.holiday, label: ['name'], searched: ['date'], names: ['date'] },
  currencies: { noun: nounText.currency, label: ['code'], searched: ['name'], names: ['code', 'name'] },
  taxes: { noun: nounText.tax, label: ['name'], searched: ['rate'], names: ['name'] },
  categories: { noun: nounText.category, label: ['name'], searched: ['reference'], names: ['reference', 'name'] },
  payment_methods: { noun: nounText.paymentMethod, label: ['name'], searched: ['iso'], names: ['iso', 'name'] },
  accounts: { noun: nounText.account, label: ['name'], searched: ['number', 'bank_name'], names: ['name', 'number'] },
  contacts: {
    noun: nounText.contact,
    label: ['name'],
    searched: ['number', 'username', 'firstname', 'lastname', 'email', 'reference', 'city', 'registration'],
    names: ['username', 'number', 'name'],
    hasUid: true,
  },
};

export const referenceUses: readonly Use[] = [
  ['accounts', 'currency_id', 'currencies', nounText.accounts],
  ['contacts', 'currency_id', 'currencies', nounText.contacts],
];
