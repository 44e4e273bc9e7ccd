import { type SqlBool, sql } from 'kysely';
import { draftNumber } from '../../../domain/documents/numbering.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { bookkeeping } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import type { AnyRow } from '../../db/rows.ts';
import {
  allTables,
  type PartTable,
  type RecordTable,
  recordTables,
  referencesOf,
  rulesOf,
  type Tables,
  tableRules,
} from '../../tables.ts';
import { type Entry, entriesOn, partsIn } from './audit-trail.ts';
import { columnsAgainst, type Figures, partsAgainst } from './figures.ts';
import { type Findings, readParts } from './findings.ts';

type Defaults = ReadonlyMap<string, string>;

/** The columns that name the records with which a row is deleted, and their tables. */
function ownersOf(table: keyof Tables): (readonly [column: string, owner: RecordTable])[] {
  return referencesOf(table).flatMap(([column, { to, onDelete }]) => (onDelete === 'cascade' ? [[column, to]] : []));
}

/** The parts that are logged with a record, and the column by which they name it. */
function loggedPartsOf(table: RecordTable): (readonly [part: PartTable, owner: string])[] {
  const parts = allTables.filter((part) => !('noun' in tableRules[part]) && !tableRules[part].unlogged) as PartTable[];
  return parts.flatMap((part) =>
    ownersOf(part).flatMap(([column, owner]) => (owner === table ? [[part, column]] : [])),
  );
}

/** The value that each field was last given. A new record's entry leaves out what was blank. */
function lastValues(table: RecordTable, row: AnyRow, entries: readonly Entry[]): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const { changes } of entries) {
    for (const field in changes) values[field] = changes[field]?.[1];
    // Becoming the default currency sets the rate twice, and the second may look like no change.
    if (table === 'currencies' && changes.is_default?.[1] === 1) values.rate = '1';
  }
  if (table === 'invoices' && values.number === 'DRAFT-') values.number = draftNumber(row.id);
  return values;
}

function typedColumns(
  row: AnyRow,
  values: Record<string, unknown>,
  isWhole: boolean,
  table: RecordTable,
  defaults: Defaults,
): Figures {
  const { derived = [], checked } = rulesOf(table);
  const expected: Record<string, unknown> = {};
  for (const column of checked || Object.keys(row)) {
    // A column that is younger than the record came with its default, and no line in the log.
    if (!(column in values) && defaults.get(`${table}.${column}`) === String(row[column])) continue;
    const value = column in values || !isWhole ? values[column] : null;
    const isBlankThroughout = (value ?? '') === '' && (row[column] ?? '') === '';
    if (value !== row[column] && !isBlankThroughout && !derived.includes(column) && !bookkeeping.has(column))
      expected[column] = value;
  }
  return columnsAgainst(row, expected);
}

async function compareTyped(
  context: Context,
  findings: Findings,
  table: RecordTable,
  defaults: Defaults,
): Promise<void> {
  await findings.compare(table, async (rows) => {
    const ids = rows.map(({ id }) => id);
    const logged = groupBy(await entriesOn(context, table, ids), ({ record_id }) => record_id);
    const known = rows.filter(({ id }) => logged.has(id));
    const parts = await Promise.all(
      loggedPartsOf(table).map(
        async ([part, owner]) => [part, await readParts(context, part, owner as 'id', known)] as const,
      ),
    );
    return (row) => {
      const entries = logged.get(row.id);
      if (!entries) return [];
      const isWhole = entries[0].action === 'create';
      const values = lastValues(table, row, entries);
      return [
        ...typedColumns(row, values, isWhole, table, defaults),
        ...parts.flatMap(([part, partsOf]) =>
          part in values || isWhole ? partsAgainst<object>(part, partsOf(row.id), partsIn(values[part])) : [],
        ),
      ];
    };
  });
}

/** A record may take others with it, as an agreement does its services, and only its own deletion is logged. */
async function wentWithOwner(context: Context, table: RecordTable, recordId: number): Promise<boolean> {
  for (const [column, owner] of ownersOf(table)) {
    const [created] = await entriesOn(context, table, [recordId]);
    const id = created?.changes[column]?.[1];
    if (typeof id === 'number' && (await context.store.rows(owner, { id })).length === 0) return true;
  }
  return false;
}

async function findLost(context: Context, findings: Findings, table: RecordTable): Promise<void> {
  const { store, company } = context;
  const gone = await store
    .from('audit_log')
    .select(['record_id', sql<string>`max(label)`.as('label')])
    .where('table_name', '=', table)
    .where(
      sql<SqlBool>`not exists (select 1 from ${sql.table(table)} kept where kept.id = record_id and kept.company_id = ${company.id})`,
    )
    .groupBy('record_id')
    .having(sql<SqlBool>`sum(case when action = 'delete' then 1 else 0 end) = 0`)
    .orderBy('record_id')
    .execute();
  for (const { record_id, label } of gone) {
    if (!(await wentWithOwner(context, table, record_id))) findings.lost(table, record_id, label);
  }
}

/**
 * What a person typed follows from nothing else, but the audit log holds its last value. A record that the log has
 * never seen, such as a tax that came with the company, is passed over.
 */
export async function checkTypedValues(context: Context, findings: Findings, defaults: Defaults): Promise<void> {
  for (const table of recordTables) {
    const { checked, unlogged, shared } = rulesOf(table);
    if (checked === false || unlogged) continue;
    if (checked?.length !== 0) await compareTyped(context, findings, table, defaults);
    if (!shared) await findLost(context, findings, table);
  }
}
