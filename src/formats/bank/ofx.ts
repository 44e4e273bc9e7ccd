import type { Decimal } from '../../domain/money.ts';
import { readWithMark } from '../../domain/typed-values.ts';
import { tableFileText } from '../../i18n/files/tables.ts';
import { dayFromParts } from '../table/date-spellings.ts';
import { lineAt } from '../table/decode-text.ts';
import { unreadableFile } from '../unreadable-file.ts';
import { badField, cutShort, firstReference, type Movement, type Section, wording } from './statement.ts';
import { checkMarks, startOf } from './statement-limits.ts';

const entities: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };
const LAST_CODE_POINT = 0x10ffff;

/** An aggregate's values by tag, however deep they are. The first of a name wins. */
interface Aggregate {
  readonly values: Map<string, string>;
  readonly offset: number;
}

interface OpenStatement extends Aggregate {
  readonly transactions: Aggregate[];
}

export function isOfx(start: string): boolean {
  return /^\s*OFXHEADER|<OFX[\s>]/i.test(start);
}

function unescaped(value: string): string {
  return value.replace(/&(?:([a-z]+)|#(\d{1,7}|x[0-9a-f]{1,6}));/gi, (whole, name?: string, code?: string) => {
    if (name) return (Object.hasOwn(entities, name) && entities[name]) || whole;
    const point = Number(`0${code}`);
    return point <= LAST_CODE_POINT ? String.fromCodePoint(point) : whole;
  });
}

/**
 * OFX 1 is SGML that closes its aggregates and not its values, and banks' OFX 2 is often not well-formed XML either.
 * So both are read as a flat run of tags, each with the text that follows it.
 */
function* tagsOf(text: string): Generator<{ tag: string; value: string; offset: number }> {
  const tag = /<(\/?[A-Za-z][\w.]{0,40})(?:\s[^<>]{0,200}|\/)?>(\s*<!\[CDATA\[)?/g;
  let found = tag.exec(text);
  while (found) {
    const start = tag.lastIndex;
    const cdataEnd = found[2] ? text.indexOf(']]>', start) : undefined;
    if (cdataEnd === -1) throw cutShort('OFX');
    tag.lastIndex = cdataEnd ?? start;
    const next = tag.exec(text);
    const value = cdataEnd
      ? startOf(text.slice(start, cdataEnd))
      : unescaped(startOf(text.slice(start, next?.index)).split('<!--', 1)[0] ?? '');
    yield { tag: (found[1] ?? '').toUpperCase(), value: value.trim(), offset: found.index };
    found = next;
  }
}

/** Aggregates whose values would be mistaken for those of the statement or the transaction around them. */
const qualifiers = new Set(['LEDGERBAL', 'AVAILBAL', 'BALLIST', 'BANKTRANLISTP', 'CURRENCY', 'ORIGCURRENCY']);

function statementsOf(text: string): OpenStatement[] {
  const statements: OpenStatement[] = [];
  let statement: OpenStatement | undefined;
  let transaction: Aggregate | undefined;
  let qualifier = '';
  for (const { tag, value, offset } of tagsOf(text)) {
    if (tag === 'STMTRS' || tag === 'CCSTMTRS') {
      statement = { values: new Map(), offset, transactions: [] };
      statements.push(statement);
    } else if (tag === '/STMTRS' || tag === '/CCSTMTRS') statement = undefined;
    else if (tag === 'STMTTRN') {
      [transaction, qualifier] = [{ values: new Map(), offset }, ''];
      statement?.transactions.push(transaction);
    } else if (tag === '/STMTTRN' && !transaction) throw badField(lineAt(text, offset), 'record', `<${tag}>`);
    else if (tag === '/STMTTRN' || tag === '/BANKTRANLIST') [transaction, qualifier] = [undefined, ''];
    else if (qualifiers.has(tag) && !value) qualifier = `${tag}.`;
    else if (`${tag}.` === `/${qualifier}`) qualifier = '';
    else if (value) {
      const values = (transaction ?? statement)?.values;
      if (!values?.has(qualifier + tag)) values?.set(qualifier + tag, value);
    }
  }
  if (statement) throw cutShort('OFX');
  return statements;
}

/** The standard allows a point or a comma, and no thousands separator; some banks write one all the same. */
function amountOf(written = ''): Decimal | undefined {
  return readWithMark(written, written.lastIndexOf(',') > written.lastIndexOf('.') ? ',' : '.');
}

function movementOf({ values, offset }: Aggregate, text: string): Movement {
  const posted = values.get('DTPOSTED') ?? values.get('DTUSER');
  const [, year = '', month = '', dayOfMonth = ''] = /^(\d{4})-?(\d\d)-?(\d\d)/.exec(posted ?? '') ?? [];
  const date = dayFromParts(year, month, dayOfMonth);
  if (!date) throw badField(lineAt(text, offset), 'date', posted);
  const amount = amountOf(values.get('TRNAMT'));
  if (!amount) throw badField(lineAt(text, offset), 'amount', values.get('TRNAMT'));
  const name = values.get('EXTDNAME') ?? values.get('NAME');
  return {
    date,
    amount,
    label: wording(name, values.get('MEMO')) || wording(values.get('TRNTYPE')),
    counterparty: wording(name),
    reference: firstReference(values.get('REFNUM'), values.get('CHECKNUM')),
    bankId: firstReference(values.get('FITID')),
  };
}

interface Transaction {
  readonly movement: Movement;
  /** The id of the one that it replaces or deletes. */
  readonly corrects: string;
  readonly isDeletion: boolean;
}

/** What was corrected goes, and so does a deletion, which is no movement. */
function corrected(listed: readonly Transaction[]): Pick<Section, 'lines' | 'withdrawn'> {
  const corrections = listed.filter(({ corrects }) => corrects !== '');
  const correctedIds = new Set(corrections.map(({ corrects }) => corrects));
  const isGone = ({ movement: { bankId }, corrects, isDeletion }: Transaction): boolean =>
    corrects === '' || corrects !== bankId ? correctedIds.has(bankId) || (corrects !== '' && isDeletion) : isDeletion;
  const gone = listed.filter(isGone).map(({ movement }) => movement);
  const held = new Set(
    listed.filter(({ movement, corrects }) => corrects !== movement.bankId).map(({ movement }) => movement.bankId),
  );
  const elsewhere = corrections.filter(({ corrects }) => !held.has(corrects));
  return {
    lines: listed.filter((one) => !isGone(one)).map(({ movement }) => movement),
    withdrawn: [...gone, ...elsewhere.map(({ corrects, movement }) => ({ bankId: corrects, date: movement.date }))],
  };
}

/** A transaction with a `CURRENCY` of its own was not converted, so it cannot be added to the others. */
function sectionsOf({ values, transactions }: OpenStatement, text: string): Section[] {
  const own = (values.get('CURDEF') ?? transactions[0]?.values.get('CURRENCY.CURSYM'))?.toUpperCase() ?? null;
  const byCurrency = new Map<string | null, Transaction[]>([[own, []]]);
  for (const transaction of transactions) {
    const currency = transaction.values.get('CURRENCY.CURSYM')?.toUpperCase() ?? own;
    if (!byCurrency.has(currency)) byCurrency.set(currency, []);
    byCurrency.get(currency)?.push({
      movement: movementOf(transaction, text),
      corrects: firstReference(transaction.values.get('CORRECTFITID')),
      isDeletion: transaction.values.get('CORRECTACTION')?.toUpperCase() === 'DELETE',
    });
  }
  return [...byCurrency].map(([currency, listed]) => ({
    account: wording(values.get('ACCTID')),
    currency,
    openingBalance: null,
    closingBalance: (currency === own && amountOf(values.get('LEDGERBAL.BALAMT'))) || null,
    ...corrected(listed),
  }));
}

export function readOfx(text: string): Section[] {
  if (/<!ENTITY/i.test(text)) throw unreadableFile(tableFileText.doctype);
  if (!/<\/OFX\s*>/i.test(text)) throw cutShort('OFX');
  checkMarks(text, { movement: /<STMTTRN[\s/>]/gi, statement: /<(?:CC)?STMTRS[\s/>]/gi });
  return statementsOf(text).flatMap((statement) => sectionsOf(statement, text));
}
