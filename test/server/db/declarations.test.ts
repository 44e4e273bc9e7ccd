import { beforeAll, expect, test } from 'vitest';
import { auditFieldText } from '../../../src/i18n/admin/audit-fields.ts';
import { bookkeeping } from '../../../src/server/core/audit.ts';
import { allTables, referencesOf, tableRules } from '../../../src/server/tables.ts';
import { openFirm } from '../../support/firm.ts';
import { columnsIn, keysIn } from '../../support/schema.ts';

const LIKE_A_FILE =
  /^(?!needs_)(.*_)?(file|logo|photo|icon|image|picture|attachment|upload|scan|avatar|signature)s?(_|$)/;

let columns = [];
let keys = [];

beforeAll(async () => {
  const firm = await openFirm({ closeWithTest: false });
  // The migrator's own table is no feature's.
  columns = (await firm.inTransaction(columnsIn)).filter(({ table }) => table !== 'format');
  keys = await firm.inTransaction(keysIn);
  return firm.close;
});

const nameOf = ({ table, column }) => `${table}.${column}`;
const rulesOf = (table) => tableRules[table] ?? {};
const columnsOf = (name) => columns.filter(({ table }) => table === name).map(({ column }) => column);
const keyOn = (wanted) => keys.find((key) => nameOf(key) === nameOf(wanted));
const isUpload = (key) => key.to === 'files' && !key.column.endsWith('_id');

function expectNone(names, advice) {
  expect([...new Set(names)], advice).toEqual([]);
}

test('every table is declared, and every declared one exists', () => {
  expectNone(
    columns.map(({ table }) => table).filter((table) => !allTables.includes(table)),
    'declare these in their feature’s tables.ts, and list that file in src/server/tables.ts',
  );
  expectNone(
    allTables.filter((table) => columnsOf(table).length === 0),
    'no migration makes these',
  );
  expectNone(
    allTables.filter((table) => Boolean(rulesOf(table).shared) === columnsOf(table).includes('company_id')),
    'a table has either a company_id or `shared: true`',
  );
});

test('every foreign key has a rule, and every rule is that of a real key', () => {
  const real = keys
    .filter((key) => key.column !== 'company_id' && !isUpload(key))
    .map((key) => `${nameOf(key)} → ${key.to}, on delete ${key.onDelete}`);
  const declared = allTables.flatMap((table) =>
    referencesOf(table).map(([column, { to, onDelete }]) => {
      const action = ['refuse', 'unchecked'].includes(onDelete) ? 'no action' : onDelete;
      return `${table}.${column} → ${to}, on delete ${action}`;
    }),
  );
  expectNone(
    real.filter((key) => !declared.includes(key)),
    'add these to their table’s `references`: `keeps` for no action, `goesWith` for cascade, `clearedWith` for set null',
  );
  expectNone(
    declared.filter((key) => !real.includes(key)),
    'the database has no such foreign keys',
  );
});

test('every column that refers to an upload, or is named like one, says who may open it', () => {
  const real = columns.filter((one) => (keyOn(one) ? isUpload(keyOn(one)) : LIKE_A_FILE.test(one.column))).map(nameOf);
  const declared = allTables.flatMap((table) =>
    Object.keys(rulesOf(table).files ?? {}).map((column) => nameOf({ table, column })),
  );
  expectNone(
    real.filter((name) => !declared.includes(name)),
    'add these to their table’s `files`, or their uploads count as unused',
  );
  expectNone(
    declared.filter((name) => !real.includes(name)),
    'these need `references files (name)` in their migration',
  );
});

test('every table with amounts says which currency they are in', () => {
  const amounts = columns.filter(({ column }) => column.endsWith('_minor'));
  expectNone(
    amounts.filter(({ table }) => !rulesOf(table).amountsIn?.length).map(nameOf),
    'give their table `amountsIn`, or their currency can be redefined under them',
  );
  expectNone(
    amounts
      .filter(({ table, column }) => column.startsWith('home_') && !rulesOf(table).amountsIn?.includes('default'))
      .map(nameOf),
    'add `default` to their table’s `amountsIn`',
  );
  const ways = allTables.flatMap((table) => (rulesOf(table).amountsIn ?? []).map((column) => ({ table, column })));
  const leadsSomewhere = (way) => keyOn(way)?.to === 'currencies' || rulesOf(keyOn(way)?.to).amountsIn;
  expectNone(
    ways.filter((way) => way.column !== 'default' && !leadsSomewhere(way)).map(nameOf),
    '`amountsIn` takes a reference to a currency, or to a table that has `amountsIn`',
  );
});

test('whatever a refusal or the audit log names has its words', () => {
  const isNamed = (table) => {
    const { noun, shared, disposable, unlogged } = rulesOf(table);
    if (referencesOf(table).some(([, { onDelete }]) => onDelete === 'refuse')) return true;
    return !shared && (noun ? disposable !== true : !unlogged && !auditFieldText[table]);
  };
  expectNone(
    allTables.filter((table) => isNamed(table) && !rulesOf(table).plural),
    'give these a `plural`',
  );
  const logged = columns.filter(({ table, column }) => {
    const { noun, shared, unlogged } = rulesOf(table);
    return (noun || !shared) && !unlogged && !bookkeeping.has(column);
  });
  expectNone(
    logged.filter(({ table, column }) => !auditFieldText[column] && !rulesOf(table).labels?.[column]).map(nameOf),
    'add these to their table’s row type and `labels`',
  );
});
