import type { Decimal, Minor } from '../../../domain/money.ts';
import { ledgerText } from '../../../i18n/books/ledger.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type Bit, type CompanyRecord, type Defaulted, keeps, type Records, type Words } from '../../db/columns.ts';

export const accounts: Records<
  CompanyRecord & {
    name: string;
    number: Words;
    currency_id: number;
    opening_minor: Minor;
    /** That of a foreign currency, on the day that the opening balance was entered. */
    opening_rate: Decimal | null;
    /** The opening balance plus its transactions; `../transactions/ledger.ts` keeps it. */
    balance_minor: Minor;
    bank_name: Words;
    bank_phone: Words;
    bank_address: Words;
    account_code: Words;
    is_default: Defaulted<Bit>;
    enabled: Defaulted<Bit>;
  }
> = {
  noun: nounText.account,
  plural: nounText.accounts,
  label: ['name'],
  searched: ['number', 'bank_name'],
  names: ['name', 'number'],
  references: { currency_id: keeps('currencies') },
  amountsIn: ['currency_id'],
  emptyIfZero: 'opening_minor',
  derived: ['balance_minor', 'opening_rate'],
  labels: { opening_rate: ledgerText.openingRate },
  disposable: true,
};
