import type { Day } from '../../domain/calendar.ts';
import type { SeriesName } from '../../domain/documents/numbering.ts';
import type { VatCategory } from '../../domain/documents/totals.ts';
import type { Decimal } from '../../domain/money.ts';
import { nounText } from '../../i18n/core/nouns.ts';
import { numberingText } from '../../i18n/reference/numbering.ts';
import { type Bit, type CompanyRecord, type Defaulted, goesWith, type Records, type Words } from '../db/columns.ts';

interface Named extends CompanyRecord {
  name: string;
  enabled: Defaulted<Bit>;
}

export const series: Records<
  CompanyRecord & { name: SeriesName; number_prefix: string; number_digit: number; next_number: number }
> = {
  noun: nounText.series,
  label: ['name'],
  derived: ['next_number'],
  disposable: true,
};

/** The counter of one year or month of a dated prefix, such as `F2026-`. The series' own counter then rests. */
export const series_runs: Records<CompanyRecord & { series_id: number; number_prefix: string; next_number: number }> = {
  noun: nounText.series,
  label: ['number_prefix'],
  references: { series_id: goesWith('series') },
  labels: { series_id: numberingText.series },
  derived: ['next_number'],
  disposable: true,
};

export const holidays: Records<CompanyRecord & { date: Day; name: string }> = {
  noun: nounText.holiday,
  label: ['name'],
  searched: ['date'],
  names: ['date'],
  disposable: true,
};

export const currencies: Records<
  Named & {
    code: string;
    rate: Decimal;
    decimals: number;
    symbol: string;
    symbol_position: 'left' | 'right';
    decimal_mark: string;
    thousand_separator: string;
    is_default: Defaulted<Bit>;
  }
> = {
  noun: nounText.currency,
  label: ['code'],
  searched: ['name'],
  names: ['code', 'name'],
  disposable: true,
};

export const taxes: Records<Named & { rate: Decimal; category: VatCategory; reason: Words; account_code: Words }> = {
  noun: nounText.tax,
  label: ['name'],
  searched: ['rate'],
  names: ['name'],
  disposable: true,
};

export const categories: Records<
  Named & {
    reference: string;
    type: 'credit' | 'debit';
    color: Words;
    account_code: Words;
    /** Set-up made it, and so it is nobody's default. */
    is_spare: Defaulted<Bit>;
  }
> = {
  noun: nounText.category,
  label: ['name'],
  searched: ['reference'],
  names: ['reference', 'name'],
  givesWay: 'is_spare',
  disposable: true,
};

export const payment_methods: Records<Named & { iso: string }> = {
  noun: nounText.paymentMethod,
  label: ['name'],
  searched: ['iso'],
  names: ['iso', 'name'],
  disposable: true,
};
