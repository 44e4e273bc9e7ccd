import type { Day } from '../../domain/calendar.ts';
import { limits } from '../../domain/limits.ts';
import type { Decimal } from '../../domain/money.ts';
import { oneLine } from '../../domain/plain-text.ts';
import type { Problem } from '../../domain/problem.ts';
import { statementFileText, statementNoticeText } from '../../i18n/files/statements.ts';
import type { FileNotice } from '../table/columns.ts';
import { excerpt } from '../table/sheet.ts';
import { unreadableFile } from '../unreadable-file.ts';
import { startOf } from './statement-limits.ts';

export type StatementFormat = 'ofx' | 'camt' | 'mt940' | 'cfonb' | 'qif' | 'table';

/** What the bank does not give is the empty string. */
export interface Movement {
  /** The day on which the bank booked it. */
  readonly date: Day;
  /** Negative when money leaves the account. */
  readonly amount: Decimal;
  readonly label: string;
  /** The payer of a credit, the payee of a debit. */
  readonly counterparty: string;
  readonly reference: string;
  readonly bankId: string;
  /** What the bank kept, which `amount` allows for. */
  readonly fee?: Decimal;
  /** The bank says that it undoes an earlier movement. */
  readonly isReversal?: boolean;
  /** What its fingerprint is made of, if not its own: the payment as it was made, which a plainer export gives too. */
  readonly knownBy?: Pick<Movement, 'date' | 'amount' | 'label'>;
}

/** A movement that the bank has taken back. The file that says so may not hold the movement itself. */
export type Withdrawal = Movement | Pick<Movement, 'bankId' | 'date'>;

/** One run of movements as a file gives it: a day, a page or a month of one account. */
export interface Section {
  /** A number or an IBAN, as the bank writes it. Empty when the file names none. */
  readonly account: string;
  readonly currency: string | null;
  readonly openingBalance: Decimal | null;
  readonly closingBalance: Decimal | null;
  readonly lines: readonly Movement[];
  readonly notices?: readonly FileNotice[];
  readonly withdrawn?: readonly Withdrawal[];
  /** Stored lines that were exported have our ids, and an advice has other ids than the statement that follows it. */
  readonly origin?: 'export' | 'advice';
}

export interface StatementLine extends Movement {
  /** Unique within an account, and the same in every statement of one format that holds the line. */
  readonly fingerprint: string;
}

/** All that a file says of one account in one currency. */
export interface Statement extends Section {
  readonly lines: readonly StatementLine[];
  readonly withdrawn: readonly (StatementLine | Pick<Movement, 'bankId' | 'date'>)[];
  readonly notices: readonly FileNotice[];
}

/** Joins a bank's fragments into one printable line, without those that the others already say. */
export function wording(...fragments: readonly (string | undefined)[]): string {
  let words = '';
  for (const fragment of fragments) {
    if (!fragment || words.length >= limits.lineCharacters) continue;
    const tidy = oneLine(startOf(fragment)).replace(/\s+/g, ' ').trim();
    if (tidy.startsWith(words)) words = tidy;
    else if (!` ${words} `.includes(` ${tidy} `) && tidy) words += ` ${tidy}`;
  }
  return words.slice(0, limits.lineCharacters);
}

/** The first of `candidates` that is a real reference, and not a bank's way to say that there is none. */
export function firstReference(...candidates: readonly (string | undefined)[]): string {
  const isPlaceholder = /^(NONREF|NOT ?PROVIDED|NON ?FOURNIE?|N\/?A|0*)$/i;
  return wording(candidates.find((candidate) => candidate && !isPlaceholder.test(candidate.trim())));
}

export function notBookedNotices(count: number): FileNotice[] {
  return count > 0 ? [{ code: 'not-booked', message: statementNoticeText.notBooked({ count }) }] : [];
}

export function badField(line: number, field: 'date' | 'amount' | 'direction' | 'record', value = ''): Problem {
  const detail = statementFileText.badField({ line, field: statementFileText[field], value: excerpt(value.trim()) });
  return unreadableFile(detail);
}

export function cutShort(format: string): Problem {
  return unreadableFile(statementFileText.cutShort({ format }));
}
