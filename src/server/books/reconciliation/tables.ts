import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { statementFieldText as words } from '../../../i18n/books/statement-fields.ts';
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
  type Words,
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
    /** What the bank's later corrections name it by. */
    bank_id: Words;
    /** What the bank says that it kept. The amount allows for it. */
    fee_minor: Defaulted<Minor>;
    is_reversal: Defaulted<Bit>;
    /** It and the other line of its row in `statement_reversals` explain each other, and stand for no movement. */
    cancelled: Defaulted<Bit>;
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
  labels: { bank_id: words.bankId, fee_minor: words.fee, is_reversal: words.reversal, cancelled: words.cancelledOut },
};

/** A movement that a line stands for. It was `linked` as it was found, or the match booked it. */
export const statement_matches: Parts<
  Part & { line_id: number; transaction_id: number; origin: 'linked' | 'booked' | 'fee' }
> = { references: { line_id: goesWith('statement_lines'), transaction_id: goesWith('transactions') } };

/** A line, and the earlier one that it undoes. */
export const statement_reversals: Parts<Part & { line_id: number; undone_id: number }> = {
  references: { line_id: goesWith('statement_lines'), undone_id: goesWith('statement_lines') },
  unlogged: true,
};

/** What the bank has corrected, so that an older file does not bring it back. */
export const withdrawn_lines: Parts<Part & { account_id: number; fingerprint: string }> = {
  references: { account_id: goesWith('accounts') },
  unlogged: true,
};

/** How an account's files of one layout were last read: a `Reading`, in JSON. */
export const statement_readings: Parts<Part & { account_id: number; layout: string; reading: string }> = {
  references: { account_id: goesWith('accounts') },
  unlogged: true,
};

/** A debit whose label has these words is an expense in that category. */
export const bank_rules: Records<
  CompanyRecord & {
    words: string;
    /** Null for every account. */
    account_id: number | null;
    category_id: number;
    /** The VAT that the debit includes. */
    tax_id: number | null;
    enabled: Defaulted<Bit>;
  }
> = {
  noun: nounText.bankRule,
  plural: nounText.bankRules,
  label: ['words'],
  names: ['words'],
  references: { account_id: keeps('accounts'), category_id: keeps('categories'), tax_id: keeps('taxes') },
  labels: { words: words.contains },
};
