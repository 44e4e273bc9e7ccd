import { type Day, daysBetween } from '../../domain/calendar.ts';
import { type Decimal, decimal } from '../../domain/money.ts';
import { dayFromParts } from '../table/date-spellings.ts';
import { checkLineCount } from '../table/file-limits.ts';
import { readNarrative } from './mt940-narrative.ts';
import {
  badField,
  cutShort,
  firstReference,
  type Movement,
  notBookedNotices,
  type Section,
  wording,
} from './statement.ts';
import { checkCounts, checkMarks } from './statement-limits.ts';

interface Field {
  readonly tag: string;
  readonly lines: string[];
  readonly line: number;
}

/** Only the tags of a statement: a narrative may well wrap just before the `:12:` of a time of day. */
const fieldStart = /^:(13D?|2[01]|25P?|28C?|34F|6[02][FM]?|6[145]|86|90[CD]|NS):/;
const messageEnd = /^-(\}.*|XXX|\s*)$|^\{[1-5]:/;

const RETURNED_ITEM = 'RTI';

const marks = { movement: /[\n@]:61:/g, statement: /[\n@]:62[FM]?:/g };

/** Value date, booking day, direction, funds code, amount, type, then the two references. */
const statementLine =
  /^(\d\d)(\d\d)(\d\d)(?:(\d\d)(\d\d)| {4})?([RE]?[CD])[A-Z]? ?(\d{1,18}(?:[,.]\d{0,6})?)(?:[A-Z]([A-Z0-9 ]{0,3})(.*))?$/;

export function isMt940(start: string): boolean {
  return /(^|\{4:):(20|25P?):/m.test(start) && /^:(25P?|60[FM]?|61):/m.test(start);
}

/** Some German banks end their lines with `@@`, and SWIFT wraps a message in blocks and control characters. */
function fieldsOf(text: string): Field[] {
  const fields: Field[] = [];
  let open: Field | undefined;
  for (const [index, raw] of text.split(/\n|@@/).entries()) {
    const content = raw
      .replace(/^\p{Cc}+/u, '')
      .replace(/\p{Cc}$/u, '')
      .replace(/^\{1:.{0,300}\{4:(?=:)/, '');
    const [start, tag] = fieldStart.exec(content) ?? [];
    if (start && tag) {
      open = { tag: tag.slice(0, 2), lines: [content.slice(start.length)], line: index + 1 };
      fields.push(open);
    } else if (messageEnd.test(content)) open = undefined;
    else open?.lines.push(content);
  }
  return fields;
}

function signed(figure: string, isDebit: boolean): Decimal {
  return decimal(`${isDebit ? '-' : ''}${figure.replace(',', '.')}`);
}

function balanceOf({ lines: [written = ''], line }: Field): { amount: Decimal; currency: string | undefined } {
  const [, mark, currency, figure] = /^([CD])\d{6}([A-Z]{3})?(\d{1,18}(?:[,.]\d{0,6})?)-?$/.exec(written.trim()) ?? [];
  if (!figure) throw badField(line, 'amount', written);
  return { amount: signed(figure, mark === 'D'), currency };
}

/** Banks that count 30 days to a month give interest a value date of 30 February. */
function valueDay(year: string, month: string, dayOfMonth: string): Day | undefined {
  const isPastFebruary = month === '02' && (dayOfMonth === '29' || dayOfMonth === '30');
  const days = isPastFebruary ? ['29', '28'] : [dayOfMonth];
  return days.map((day) => dayFromParts(year, month, day)).find(Boolean);
}

/** The booking day has no year, and may be on the other side of New Year from the value date. */
function bookingDay(value: Day, month: string, dayOfMonth: string): Day | undefined {
  const sameYear = valueDay(value.slice(0, 4), month, dayOfMonth);
  const distance = sameYear ? daysBetween(value, sameYear) : 0;
  if (Math.abs(distance) <= 183) return sameYear;
  return valueDay(String(Number(value.slice(0, 4)) - Math.sign(distance)), month, dayOfMonth);
}

function movementOf({ lines, line }: Field, narrativeLines: readonly string[]): Movement {
  const [written = '', ...supplement] = lines;
  const match = statementLine.exec(written.trim());
  if (!match) throw badField(line, 'record', written);
  const [, year = '', month = '', day = '', bookedMonth, bookedDay, mark, figure = '', type, references = ''] = match;
  const value = valueDay(year, month, day);
  const date = value && bookedMonth && bookedDay ? bookingDay(value, bookedMonth, bookedDay) : value;
  if (!date) throw badField(line, 'date', written);
  const [ownReference, bankReference] = references.split('//');
  const narrative = readNarrative(narrativeLines);
  const reference = narrative.reference || firstReference(ownReference);
  return {
    date,
    amount: signed(figure, mark === 'D' || mark === 'RC'),
    label: narrative.label || wording(supplement.join(' ')) || reference,
    counterparty: narrative.counterparty,
    reference,
    bankId: firstReference(bankReference),
    ...((mark?.startsWith('R') || type === RETURNED_ITEM) && { isReversal: true }),
  };
}

/** `EC` and `ED` mark what an interim report expects, and the bank has not booked. */
function isExpected({ lines: [written = ''] }: Field): boolean {
  return statementLine.exec(written.trim())?.[6]?.startsWith('E') ?? false;
}

/** The narratives that follow the line at `index`. One that follows the closing balance is the statement's own. */
function narrativeAfter(fields: readonly Field[], index: number): string[] {
  let end = index + 1;
  while (fields[end]?.tag === '86' || fields[end]?.tag === 'NS') end += 1;
  return fields
    .slice(index + 1, end)
    .flatMap(({ tag, lines }) => (tag === 'NS' ? lines.map((line) => line.slice(2)) : lines));
}

function sectionOf(fields: readonly Field[]): Section {
  const tagged = (wanted: string): Field | undefined => fields.find(({ tag }) => tag === wanted);
  const [opening, closing] = [tagged('60'), tagged('62')].map((field) => field && balanceOf(field));
  // An interim report (MT942) has a floor limit in place of balances.
  const floorLimit = tagged('34')?.lines[0];
  if (!closing && !floorLimit) throw cutShort('MT940');
  const currency = opening?.currency ?? closing?.currency ?? floorLimit?.slice(0, 3) ?? null;
  const account = wording(tagged('25')?.lines[0]);
  return {
    account: currency && account.endsWith(currency) ? account.slice(0, -3).replace(/[ /]$/, '') : account,
    currency,
    openingBalance: opening?.amount ?? null,
    closingBalance: closing?.amount ?? null,
    lines: fields.flatMap((field, index) =>
      field.tag === '61' && !isExpected(field) ? [movementOf(field, narrativeAfter(fields, index))] : [],
    ),
    notices: notBookedNotices(fields.filter((field) => field.tag === '61' && isExpected(field)).length),
  };
}

export function readMt940(text: string): Section[] {
  checkLineCount(text, /\n|@@/g);
  checkMarks(text, marks);
  const messages: Field[][] = [];
  let account: Field | undefined;
  let isClosed = true;
  const fields = fieldsOf(text);
  for (const field of fields) {
    // Some banks go on to the next account or page without a new reference.
    if (field.tag === '20' || (isClosed && ['25', '60', '61'].includes(field.tag))) {
      messages.push(field.tag !== '20' && field.tag !== '25' && account ? [account] : []);
      isClosed = false;
    }
    messages.at(-1)?.push(field);
    if (field.tag === '25') account = field;
    if (field.tag === '62') isClosed = true;
  }
  // A line may start with control characters, and an interim report has no closing balance.
  checkCounts({ movements: fields.filter(({ tag }) => tag === '61').length, statements: messages.length });
  return messages.map(sectionOf);
}
