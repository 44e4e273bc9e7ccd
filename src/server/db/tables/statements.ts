import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { statementNounText } from '../../../i18n/books/reconciliation-nouns.ts';
import type { RulesOf } from '../../tables.ts';
import type { Bit, CompanyRecord, Defaulted, Part, Use } from '../columns.ts';

export interface StatementsRecords {
  /** What the bank says happened. It is in no balance and no report. */
  statement_lines: CompanyRecord & {
    account_id: number;
    date: Day;
    amount_minor: Minor;
    label: string;
    counterparty: string;
    reference: string;
    /** The same for every line to or from one payee: see `statements/wording.ts`. */
    payee_key: string;
    fingerprint: string;
    /** Stays set when the match is undone, so that no nightly job redoes what a person took back. */
    was_matched: Defaulted<Bit>;
  };
}

export interface StatementsParts {
  /** A movement that a line stands for. It was `linked` as it was found, or the match booked it. */
  statement_matches: Part & { line_id: number; transaction_id: number; origin: 'linked' | 'booked' | 'fee' };
  /** What an expense was when it was imported, so that its row is still recognised once it has been edited. */
  imported_expenses: Part & { payment_id: number; fingerprint: string };
}

export const statementsRules: RulesOf<StatementsRecords> = {
  statement_lines: { noun: statementNounText.line, label: ['label'], searched: ['counterparty', 'reference'] },
};

export const statementsUses: readonly Use[] = [['statement_lines', 'account_id', 'accounts', statementNounText.lines]];
