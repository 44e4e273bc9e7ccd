import { type Day, daysBetween } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import type { Candidates, FreeMovement, OpenInvoice } from './candidates.ts';
import type { Line } from './links.ts';
import { nameWords, numbersIn } from './wording.ts';

/** A movement this close to the line's date is likely to be the same one. */
export const NEAR_DAYS = 7;
export const SHORTEST_NUMBER = 4;

/** What a line gives to go on. */
export interface Clues {
  readonly date: Day;
  readonly amountMinor: Minor;
  readonly numbers: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
}

export function cluesOfLine(line: Line, amountMinor = line.amount_minor): Clues {
  const wording = `${line.label} ${line.counterparty} ${line.reference}`;
  return { date: line.date, amountMinor, numbers: numbersIn(wording), words: new Set(nameWords(wording)) };
}

export function daysApart({ date }: Clues, movement: FreeMovement): number {
  return Math.abs(daysBetween(date, movement.date));
}

export function isNear(clues: Clues, movement: FreeMovement): boolean {
  return daysApart(clues, movement) <= NEAR_DAYS;
}

/** A payment is often entered late, and seldom long before the bank has it: that one is an earlier payment. */
export function mayBeSame(clues: Clues, movement: FreeMovement): boolean {
  return movement.date >= clues.date || isNear(clues, movement);
}

export function isPayer({ words }: Clues, name: readonly string[]): boolean {
  return name.length > 0 && name.every((word) => words.has(word));
}

/** Digits alone could be a date or a card's number, so they count only beside the customer's name. */
export function namesInvoice(clues: Clues, number: string, customer: string): boolean {
  const isDistinct = number.length >= SHORTEST_NUMBER && !/^\d+$/.test(number);
  return isDistinct || isPayer(clues, nameWords(customer));
}

export function namedInvoices(clues: Clues, { invoicesByNumber }: Candidates): OpenInvoice[] {
  return [...clues.numbers].flatMap(
    (number) => invoicesByNumber.get(number)?.filter(({ customer }) => namesInvoice(clues, number, customer)) ?? [],
  );
}

/** A revenue's description is its invoice's number and then its customer. */
export function namedRevenues(clues: Clues, { movementsByNumber }: Candidates): FreeMovement[] {
  return [...clues.numbers].flatMap(
    (number) =>
      movementsByNumber.get(number)?.filter(({ description }) => namesInvoice(clues, number, description)) ?? [],
  );
}
