import { type SqlBool, sql } from 'kysely';
import { duplicate, invalidField, Problem } from '../../domain/problem.ts';
import { recordText } from '../../i18n/core/records.ts';
import { validationText } from '../../i18n/core/validation.ts';
import type { Bit } from '../db/columns.ts';
import type { Changes, NewRow, RecordTable, Row, Tables } from '../tables.ts';
import type { Context } from './context.ts';
import { find, type Lookup } from './lookup.ts';
import type { Query } from './store.ts';

interface Stamps {
  readonly id: number;
  readonly version: number;
  readonly created: number;
  readonly updated: number;
}

export function stampsOf({ id, version, created, updated }: Stamps): Stamps {
  return { id, version, created, updated };
}

export function enabledStatus(enabled: Bit): 'enabled' | 'disabled' {
  return enabled === 1 ? 'enabled' : 'disabled';
}

export function checkVersion(row: { readonly version: number }, sent: number | undefined): void {
  if (sent !== undefined && sent !== row.version)
    throw new Problem(409, 'changed-meanwhile', recordText.changedMeanwhile);
}

/** The record that an update is for, if it is still as the sender saw it. */
export async function findToUpdate<T extends RecordTable>(
  context: Context,
  table: T,
  input: { readonly id: string; readonly version?: number | undefined },
  lookup?: Lookup<T>,
): Promise<Row<T>> {
  const row = await find(context, table, input.id, lookup);
  checkVersion(row as Stamps, input.version);
  return row;
}

/** Refuses a value that another of the query's rows has, naming the field. The unique index is the last word. */
export async function checkUnique<T extends RecordTable>(
  query: Query<T>,
  [column, field]: readonly [column: keyof Tables[T] & string, field: string],
  value: string | undefined,
  self?: { readonly id: number },
): Promise<void> {
  if (value === undefined) return;
  const others = query
    .select(sql`1`.as('found'))
    .where(sql<SqlBool>`${sql.ref(column)} = ${value} and id <> ${self?.id ?? 0}`);
  if (await others.executeTakeFirst()) throw taken(field, value);
}

export function taken(field: string, value: string): Problem {
  const reason = recordText.taken({ value });
  return duplicate(validationText.field({ field, reason }), { [field]: reason });
}

/** For what a form requires but set-up left blank: it may stay so, but once filled it cannot be blanked. */
export function keepFilled(
  fields: Readonly<Record<string, readonly [stored: string, sent: string | undefined]>>,
): void {
  for (const [field, [stored, sent]] of Object.entries(fields)) {
    if (sent === '' && stored !== '') throw invalidField(field, validationText.required);
  }
}

export interface PlainRecord<T extends RecordTable, Fields, Shown> {
  readonly table: T;
  readonly lookup?: Lookup<T>;
  /** Checks the fields that were sent and gives their columns. `row` is the record so far, unless it is new. */
  columns(context: Context, fields: Partial<Fields>, row: Row<T> | undefined): Promise<Changes<T>>;
  present(context: Context, row: Row<T>): Promise<Shown>;
  /** What must follow a create or an update. */
  saved?(context: Context, row: Row<T>, before: Row<T> | undefined): Promise<void>;
  /** What must precede a delete, or refuses it. */
  removing?(context: Context, row: Row<T>): Promise<void>;
}

export interface RecordHandlers<Fields, Shown> {
  get(context: Context, input: { id: string }): Promise<Shown>;
  create(context: Context, input: Fields): Promise<Shown>;
  update(context: Context, input: Partial<Fields> & { id: string; version?: number | undefined }): Promise<Shown>;
  delete(context: Context, input: { id: string }): Promise<Record<string, never>>;
}

/** Read, create, update and delete for a record that is one row. */
export function recordHandlers<T extends RecordTable, Fields, Shown>(
  record: PlainRecord<T, Fields, Shown>,
): RecordHandlers<Fields, Shown> {
  const { table, lookup } = record;
  const answer = async (context: Context, row: Row<T>, before: Row<T> | undefined): Promise<Shown> => {
    await record.saved?.(context, row, before);
    return record.present(context, await context.store.get(table, (row as Stamps).id));
  };
  return {
    get: async (context, { id }) => record.present(context, await find(context, table, id, lookup)),
    create: async (context, input) => {
      // The create's schema has already demanded every field that a row needs.
      const columns = (await record.columns(context, input, undefined)) as NewRow<T>;
      return answer(context, await context.store.insert(table, columns), undefined);
    },
    update: async (context, input) => {
      const row = await findToUpdate(context, table, input, lookup);
      return answer(context, await context.store.update(table, row, await record.columns(context, input, row)), row);
    },
    delete: async (context, { id }) => {
      const row = await find(context, table, id, lookup);
      await record.removing?.(context, row);
      await context.store.remove(table, row);
      return {};
    },
  };
}
