import { type Decimal, decimal, exact } from '../../domain/money.ts';
import { fold } from '../../domain/plain-text.ts';
import { statementFileText } from '../../i18n/files/statements.ts';
import type { Text } from '../../i18n/text.ts';
import { badCells, stopAtManyErrors } from '../table/cell-errors.ts';
import type { ReadOptions } from '../table/columns.ts';
import { findTable, type MissingKeys } from '../table/find-table.ts';
import { readRows, type Table, type Values } from '../table/read-rows.ts';
import { excerpt, type Sheet } from '../table/sheet.ts';
import { totalOf } from './balances.ts';
import { bankColumns } from './bank-columns.ts';
import { accountHint, currencyCode, currencyHint } from './bank-table-hints.ts';
import { movementRows } from './bank-table-rows.ts';
import { firstReference, type Movement, type Section, wording } from './statement.ts';

type Row = Values<typeof bankColumns>;
type Entry = { readonly movement: Movement; readonly balance: Decimal | undefined };

/** How a list of statement lines begins, in whichever language. */
const EXPORTED_COLUMNS = ['id', 'date', 'amount', 'label', 'status'];

const debitWord = /^(d|dr|db|dbit|debit|s|soll|af|out|-)$/;
const creditWord = /^(c|cr|crdt|credit|h|haben|bij|in|\+)$/;

const missingKeys: MissingKeys = (positions) => [
  ...(positions.has('date') ? [] : ['date']),
  ...(positions.has('amount') || (positions.has('debit') && positions.has('credit')) ? [] : ['amount']),
];

/** Banks give a signed amount, an amount and its direction, or a debit and a credit, with or without a minus. */
function amountReader({ rows, headers }: Table<typeof bankColumns>): (row: Row) => Decimal | Text {
  const debits = rows.flatMap(({ values: { debit } }) => (debit && debit !== '0' ? [debit] : []));
  const debitSign = debits.filter((debit) => debit.startsWith('-')).length * 2 > debits.length ? 1 : -1;
  const isUnsigned = !rows.some(({ values }) => values.amount?.startsWith('-'));
  return ({ amount, debit, credit, direction, type }) => {
    if ((debit ?? credit) !== undefined && headers.debit && headers.credit) {
      return decimal(
        exact(debit ?? 0)
          .times(debitSign)
          .plus(credit ?? 0),
      );
    }
    if (amount === undefined) return statementFileText.noAmount;
    const word = fold(direction ?? type ?? '');
    if (!isUnsigned || creditWord.test(word)) return amount;
    if (debitWord.test(word)) return decimal(exact(amount).neg());
    return headers.direction ? statementFileText.notDirection({ value: excerpt(direction ?? '') }) : amount;
  };
}

function movementOf(row: Row, amount: Decimal): Movement {
  return {
    date: row.date,
    amount,
    label: wording(row.label, row.details) || wording(row.counterparty, row.reference) || wording(row.type),
    counterparty: wording(row.counterparty),
    reference: firstReference(row.reference),
    bankId: firstReference(row.id),
  };
}

/** A running balance gives both ends, whether the newest line comes first or last. */
function balancesOf(entries: readonly Entry[]): Pick<Section, 'openingBalance' | 'closingBalance'> {
  const [top, bottom] = [entries[0], entries.at(-1)];
  if (!top?.balance || !bottom?.balance) return { openingBalance: null, closingBalance: null };
  const before = ({ balance = '0', movement }: Entry): Decimal => decimal(exact(balance).minus(movement.amount));
  const total = totalOf(entries.map(({ movement }) => movement));
  const isNewestFirst =
    top.movement.date === bottom.movement.date
      ? total.plus(before(bottom)).eq(top.balance)
      : top.movement.date > bottom.movement.date;
  return isNewestFirst
    ? { openingBalance: before(bottom), closingBalance: top.balance }
    : { openingBalance: before(top), closingBalance: bottom.balance };
}

/** A bank's CSV or xlsx export. */
export function readBankTable(sheets: readonly Sheet[], options: ReadOptions): Section[] {
  const found = movementRows(findTable(sheets, bankColumns, options.map, missingKeys));
  const table = readRows(found, bankColumns, options);
  const amountOf = amountReader(table);
  const errors = [...table.errors];
  // A column that some rows leave empty holds the other party's account, not ours.
  const namesAccounts = table.rows.every(({ values }) => values.account);
  const firstCurrency = table.rows.find(({ values }) => values.currency)?.values.currency;
  const hints = {
    account: accountHint(found),
    currency: currencyHint(found) ?? currencyCode(firstCurrency),
  };
  const groups = new Map<string, typeof hints & { entries: Entry[] }>();
  for (const { line, values } of table.rows) {
    const amount = amountOf(values);
    if (typeof amount !== 'string') {
      errors.push({ line, column: table.headers.amount ?? table.headers.debit ?? '', reason: amount });
      stopAtManyErrors(errors);
      continue;
    }
    const account = namesAccounts ? wording(values.account) : hints.account;
    const currency = currencyCode(values.currency) ?? hints.currency;
    const group = groups.get(`${account} ${currency}`) ?? { account, currency, entries: [] };
    groups.set(`${account} ${currency}`, group);
    group.entries.push({ movement: movementOf(values, amount), balance: values.balance });
  }
  if (errors.length > 0) throw badCells(errors);
  return (groups.size > 0 ? [...groups.values()] : [{ ...hints, entries: [] }]).map(({ entries, ...account }) => ({
    ...account,
    ...balancesOf(entries),
    lines: entries.map(({ movement }) => movement),
    notices: table.notices,
    isExport: EXPORTED_COLUMNS.every((key, position) => found.positions.get(key) === position),
  }));
}
