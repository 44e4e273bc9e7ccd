import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import {
  type Bit,
  type CompanyRecord,
  type Defaulted,
  goesWith,
  keeps,
  type Part,
  type Parts,
  type Records,
} from '../../db/columns.ts';

/** What the bank says happened. It is in no balance and no report. */
export const statement_lines: Records<
  CompanyRecord & {
    account_id: number;
    date: Day;
    amount_minor: Minor;
    label: string;
    counterparty: string;
    reference: string;
    /** The same for every line to or from one payee: see `wording.ts`. */
    payee_key: string;
    fingerprint: string;
    /** Stays set when the match is undone, so that no nightly job redoes what a person took back. */
    was_matched: Defaulted<Bit>;
  }
> = {
  noun: nounText.statementLine,
  plural: nounText.statementLines,
  label: ['label'],
  searched: ['counterparty', 'reference'],
  references: { account_id: keeps('accounts') },
  amountsIn: ['account_id'],
  // An import leaves no line in the audit log to compare with.
  checked: [],
};

/** A movement that a line stands for. It was `linked` as it was found, or the match booked it. */
export const statement_matches: Parts<
  Part & { line_id: number; transaction_id: number; origin: 'linked' | 'booked' | 'fee' }
> = { references: { line_id: goesWith('statement_lines'), transaction_id: goesWith('transactions') } };
