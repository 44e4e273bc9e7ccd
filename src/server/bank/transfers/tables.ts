import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type CompanyRecord, keeps, type Records, type Words } from '../../db/columns.ts';

export const transfers: Records<
  CompanyRecord & {
    from_account_id: number;
    to_account_id: number;
    payment_method_id: number;
    date: Day;
    amount_minor: Minor;
    to_minor: Minor;
    home_minor: Minor;
    notes: Words;
  }
> = {
  noun: nounText.transfer,
  plural: nounText.transfers,
  label: ['date'],
  searched: ['notes'],
  lockedBy: 'date',
  references: {
    from_account_id: keeps('accounts'),
    to_account_id: keeps('accounts'),
    payment_method_id: keeps('payment_methods'),
  },
  amountsIn: ['from_account_id', 'to_account_id', 'default'],
};
