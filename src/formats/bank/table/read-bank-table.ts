import { groupBy } from '../../../domain/group-by.ts';
import { type Decimal, decimal, exact } from '../../../domain/money.ts';
import { badCells, type CellError, stopAtManyErrors } from '../../table/cell-errors.ts';
import { surveysAcross } from '../../table/column-readers.ts';
import type { FileNotice, ReadOptions } from '../../table/columns.ts';
import { checkUnreadColumns } from '../../table/doubts.ts';
import type { FoundTable } from '../../table/find-table.ts';
import { currencyCode } from '../../table/implied-units.ts';
import { readRows } from '../../table/read-rows.ts';
import type { Sheet } from '../../table/sheet.ts';
import { checkMeanings } from '../../table/words.ts';
import { totalOf } from '../balances.ts';
import { firstReference, type Movement, type Section, wording } from '../statement.ts';
import { bankColumns } from './columns.ts';
import { feeReader, type Signed } from './fees.ts';
import { type MovementRows, movementRows } from './movement-rows.ts';
import { passesOver } from './recognise.ts';
import { signerOf } from './signs.ts';

interface Entry {
  readonly line: number;
  readonly account: string;
  readonly currency: string | null;
  readonly movement: Movement;
  readonly balance: Decimal | undefined;
}

/** How a list of statement lines begins, in whichever language. */
const EXPORTED_COLUMNS = ['id', 'date', 'amount', 'label', 'status'];

function movementOf(
  { values, amount: plain }: Signed,
  amount: Decimal,
  fee: Decimal,
  sequel: readonly string[],
): Movement {
  const { date, madeOn = date } = values;
  const label =
    wording(values.label, values.details) || wording(values.counterparty, values.reference) || wording(values.type);
  return {
    date,
    amount,
    label: sequel.length > 0 ? wording(label, ...sequel) : label,
    counterparty: wording(values.counterparty),
    reference: firstReference(values.reference),
    bankId: firstReference(values.id),
    ...(fee !== '0' && { fee }),
    ...((madeOn !== date || plain !== amount || sequel.length > 0) && {
      knownBy: { date: madeOn, amount: plain, label },
    }),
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

/** Null for a sign that could be any of several currencies, where the company's are not known. */
function codeOf(written: string | undefined, { currencies }: ReadOptions): string | null {
  const code = currencyCode(written ?? '', currencies);
  return code !== '' && (currencies || /\p{L}/u.test(code)) ? code : null;
}

function entriesOf(
  found: FoundTable,
  { byLine, first }: MovementRows,
  options: ReadOptions,
): { entries: Entry[]; notices: readonly FileNotice[] } {
  checkUnreadColumns(found, bankColumns, options);
  const table = readRows(found, bankColumns, options);
  const errors: CellError[] = [...table.errors];
  const { headers } = table;
  const amountName = headers.amount ?? headers.net ?? headers.debit ?? '';
  const sign = signerOf(found, table, options);
  const signed = table.rows.flatMap(({ line, values }): Signed[] => {
    const amount = sign(values);
    if (typeof amount === 'string') return [{ line, values, amount }];
    errors.push({ line, column: headers[amount.key] ?? amountName, reason: amount.reason });
    stopAtManyErrors(errors);
    return [];
  });
  const charge = feeReader(signed, table);
  // A column that some rows leave empty holds the other party's account, not ours.
  const namesAccounts = signed.every(({ values }) => values.account);
  const firstCurrency = signed.find(({ values }) => values.currency)?.values.currency;
  const entries = signed.flatMap((row): Entry[] => {
    const { line, values } = row;
    const charged = charge(row);
    if (!('amount' in charged)) {
      errors.push({ line, column: headers.feeCurrency ?? '', reason: charged });
      return [];
    }
    const { heading = first, sequel = [] } = byLine.get(line) ?? {};
    const account = namesAccounts ? wording(values.account) : heading.account;
    const currency = codeOf(values.currency ?? heading.currency ?? firstCurrency, options);
    return [
      {
        line,
        account,
        currency,
        balance: values.balance,
        movement: movementOf(row, charged.amount, charged.fee, sequel),
      },
    ];
  });
  if (errors.length > 0) throw badCells(errors);
  return { entries, notices: table.notices };
}

/** A bank's CSV or xlsx export. */
export function readBankTable(sheets: readonly Sheet[], options: ReadOptions): Section[] {
  checkMeanings(bankColumns, options);
  const passes = passesOver(sheets, options).map((pass) => ({ rows: movementRows(pass), options: pass.options }));
  const wholeFile = surveysAcross(
    passes.flatMap(({ rows }) => rows.tables),
    bankColumns,
  );
  const read = passes.flatMap(({ rows, options }) =>
    rows.tables.map((table) => entriesOf({ ...table, wholeFile }, rows, options)),
  );
  const said = [...passes.map(({ rows }) => rows), ...read].flatMap(({ notices }) => notices);
  const notices = [...new Map(said.map((notice) => [notice.message.en, notice])).values()];
  const { first, tables: [top] = [] } = passes[0]?.rows ?? {};
  const isExport = EXPORTED_COLUMNS.every((key, position) => top?.positions.get(key) === position);
  const entries = read.flatMap((part) => part.entries).sort((a, b) => a.line - b.line);
  const groups = [...groupBy(entries, ({ account, currency }) => `${account} ${currency}`).values()];
  return (groups.length > 0 ? groups : [[]]).map((own: readonly Entry[]) => ({
    account: own[0]?.account ?? first?.account ?? '',
    currency: own[0]?.currency ?? null,
    ...balancesOf(own),
    lines: own.map(({ movement }) => movement),
    notices,
    ...(isExport && { origin: 'export' as const }),
  }));
}
