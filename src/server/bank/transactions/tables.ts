import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type CompanyRecord, type Records, unchecked, type Words } from '../../db/columns.ts';

/** Money that came in or went out: in its own currency, in the account's and in the default one. */
export interface Movement extends CompanyRecord {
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

/** Signed, in the account's currency. Only `ledger.ts` writes them. */
export const transactions: Records<
  CompanyRecord & {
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
  }
> = {
  noun: nounText.transaction,
  plural: nounText.transactions,
  label: ['date', 'description'],
  searched: ['reference'],
  references: {
    // Its source keeps the same records, and removes its transactions before it goes.
    account_id: unchecked('accounts'),
    category_id: unchecked('categories'),
    payment_method_id: unchecked('payment_methods'),
    revenue_id: unchecked('revenues'),
    payment_id: unchecked('payments'),
    transfer_id: unchecked('transfers'),
  },
  amountsIn: ['account_id', 'default'],
  unlogged: true,
};
