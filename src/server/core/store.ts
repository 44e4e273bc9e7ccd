import { randomUUID } from 'node:crypto';
import type { Kysely, SelectQueryBuilder } from 'kysely';
import { type Month, monthOf } from '../../domain/calendar.ts';
import { fold } from '../../domain/plain-text.ts';
import { refused } from '../../domain/problem.ts';
import { recordText } from '../../i18n/records.ts';
import { joined, type Text } from '../../i18n/text.ts';
import type { Transaction } from '../db/database.ts';
import {
  type Changes,
  isShared,
  labelOf,
  type NewRow,
  type PartTable,
  type RecordTable,
  type Row,
  rulesOf,
  type Tables,
  uses,
} from '../db/tables/index.ts';
import { type Differences, differences, partDifferences } from './audit.ts';
import { nowSeconds } from './clock.ts';
import { RowCache } from './row-cache.ts';

/** A select on one table, already limited to the company. */
export type Query<T extends keyof Tables> = SelectQueryBuilder<Tables, T, Record<never, never>>;

type Columns = Record<string, unknown>;
type AnyRow = Columns & { id: number };

/** The columns of a part that can name the record that it belongs to. */
type Owner<P extends PartTable> = keyof NewRow<P> & `${string}_id`;

/** Keeps an insert under both engines' limits on parameters. */
const ROWS_PER_INSERT = 500;

export interface Scope {
  readonly companyId: number;
  /** For the audit log. */
  readonly username: string;
  readonly lockedMonth: Month | null;
}

/**
 * All that a handler can query with. Reads are limited to the company, and every write passes through here, so the
 * company, the version, the search column, the month lock and the audit log each live in this one place.
 */
export class Store {
  readonly transaction: Transaction;
  readonly scope: Scope;
  /** Tables are known here only by name; each method's signature puts their types back. */
  readonly #db: Kysely<Record<string, AnyRow>>;
  readonly #caches = new Map<RecordTable, RowCache>();

  constructor(transaction: Transaction, scope: Scope) {
    this.transaction = transaction;
    this.scope = scope;
    this.#db = transaction.db as unknown as Kysely<Record<string, AnyRow>>;
  }

  /** Joins follow foreign keys from these rows, and so stay in the company too. */
  from<T extends RecordTable | PartTable>(table: T): Query<T> {
    return this.#select(table) as unknown as Query<T>;
  }

  /** A row that another one refers to. Looking many up at once costs one query. */
  async get<T extends RecordTable>(table: T, id: number): Promise<Row<T>> {
    const row = await this.#cache(table).get(id);
    if (!row) throw new Error(`${table} has no row ${id} in company ${this.scope.companyId}`);
    return row as Row<T>;
  }

  /** Notes a whole row that was just read, so that `get` need not read it again. */
  keep<T extends RecordTable>(table: T, row: Row<T>): Row<T> {
    this.#cache(table).set(row as AnyRow);
    return row;
  }

  /** The parts of a record, in the order in which they were written. */
  async parts<P extends PartTable>(table: P, owner: Owner<P>, id: number): Promise<Row<P>[]> {
    return (await this.#select(table)
      .selectAll()
      .where(owner as string, '=', id)
      .orderBy('id')
      .execute()) as Row<P>[];
  }

  async insert<T extends RecordTable>(table: T, values: NewRow<T>, options = { audited: true }): Promise<Row<T>> {
    const insert = this.#db.insertInto(table as string).values(this.#stamped(table, values));
    const row = await insert.returningAll().$castTo<AnyRow>().executeTakeFirstOrThrow();
    this.#cache(table).set(row);
    if (options.audited) await this.#audit('create', table, row, differences(undefined, row, rulesOf(table).secrets));
    return row as Row<T>;
  }

  /** Many new records at once, with no line in the audit log. Answers their ids, in order. */
  async load<T extends RecordTable>(table: T, records: readonly NewRow<T>[]): Promise<number[]> {
    const ids: number[] = [];
    for (let start = 0; start < records.length; start += ROWS_PER_INSERT) {
      const rows = records.slice(start, start + ROWS_PER_INSERT).map((values) => this.#stamped(table, values));
      const made = await this.#db
        .insertInto(table as string)
        .values(rows)
        .returning('id')
        .execute();
      ids.push(...made.map(({ id }) => id).sort((a, b) => a - b));
    }
    return ids;
  }

  /** A change that someone makes: it takes a new version, respects the month lock and is audited. */
  async update<T extends RecordTable>(table: T, row: Row<T>, changes: Changes<T>): Promise<Row<T>> {
    const before = row as AnyRow;
    this.#checkWritable(table, before, defined(changes));
    const after = await this.#write(table, before, { ...defined(changes), updated: nowSeconds() }, true);
    const changed = differences(
      pick(before, Object.keys(changes)),
      pick(after, Object.keys(changes)),
      rulesOf(table).secrets,
    );
    if (Object.keys(changed).length > 0) await this.#audit('update', table, after, changed);
    return after as Row<T>;
  }

  /** Keeps what follows from other rows current, such as a balance. It is nobody's edit, so none of the above applies. */
  async derive<T extends RecordTable>(table: T, row: Row<T>, changes: Changes<T>): Promise<Row<T>> {
    this.#checkWritable(table);
    return (await this.#write(table, row as AnyRow, defined(changes), false)) as Row<T>;
  }

  /** Refuses a record that is in use, and names what uses it. */
  async remove<T extends RecordTable>(table: T, row: Row<T>, options = { audited: true }): Promise<void> {
    const before = row as AnyRow;
    this.#checkWritable(table, before);
    const users = await this.usesOf(table, before.id);
    if (users.length > 0) {
      const values = { name: labelOf(table, before), users: joined(users) };
      throw refused('in-use', 'enabled' in before ? recordText.inUseDisable(values) : recordText.inUse(values));
    }
    await this.#db
      .deleteFrom(table as string)
      .where('id', '=', before.id)
      .execute();
    this.#cache(table).delete(before.id);
    if (options.audited)
      await this.#audit('delete', table, before, differences(before, undefined, rulesOf(table).secrets));
  }

  /** What refers to a record, such as "invoices (3)". */
  async usesOf(table: RecordTable, id: number): Promise<Text[]> {
    const counts = new Map<Text, number>();
    for (const [user, column, , plural] of uses.filter(([, , target]) => target === table)) {
      const all = this.#db.selectFrom(user).select((eb) => eb.fn.countAll<number>().as('count'));
      // What the installation shares is used in every company.
      const within = isShared(table) ? all : all.where('company_id', '=', this.scope.companyId);
      const { count } = await within.where(column, '=', id).executeTakeFirstOrThrow();
      if (count > 0) counts.set(plural, (counts.get(plural) ?? 0) + count);
    }
    return [...counts].map(([things, count]) => recordText.counted({ things, count }));
  }

  async addParts<P extends PartTable>(table: P, parts: readonly NewRow<P>[]): Promise<void> {
    this.#checkWritable(undefined);
    for (let start = 0; start < parts.length; start += ROWS_PER_INSERT) {
      const rows = parts
        .slice(start, start + ROWS_PER_INSERT)
        .map((part) => ({ ...part, company_id: this.scope.companyId }));
      await this.#db
        .insertInto(table as string)
        .values(rows as Columns[] as AnyRow[])
        .execute();
    }
  }

  async removeParts<P extends PartTable>(table: P, column: Owner<P> | 'id', id: number): Promise<void> {
    this.#checkWritable(undefined);
    await this.#db
      .deleteFrom(table as string)
      .where(column as string, '=', id)
      .where('company_id', '=', this.scope.companyId)
      .execute();
  }

  /** Gives a record these parts in place of those that it had, and audits the difference as a change of that record. */
  async replaceParts<P extends PartTable, O extends Owner<P>, T extends RecordTable>(
    table: P,
    [column, ownerTable, owner]: readonly [O, T, Row<T>],
    parts: readonly Omit<NewRow<P>, O>[],
    options = { audited: true },
  ): Promise<void> {
    const { id } = owner as AnyRow;
    const before = await this.parts(table, column, id);
    const changed = partDifferences(table, before as Columns[], parts);
    if (Object.keys(changed).length === 0) return;
    if (before.length > 0) await this.removeParts(table, column, id);
    await this.addParts(table, parts.map((part) => ({ ...part, [column]: id })) as unknown as NewRow<P>[]);
    if (options.audited) await this.#audit('update', ownerTable, owner as AnyRow, changed);
  }

  #stamped(table: RecordTable, values: Columns): AnyRow {
    const { hasUid, shared } = rulesOf(table);
    this.#checkWritable(table, values);
    const now = nowSeconds();
    const stamps = { version: 1, created: now, updated: now, search: searchOf(table, values) };
    const owned = { ...(hasUid && { uid: randomUUID() }), ...(!shared && { company_id: this.scope.companyId }) };
    return { ...values, ...stamps, ...owned } as Columns as AnyRow;
  }

  #select(table: RecordTable | PartTable): SelectQueryBuilder<Record<string, AnyRow>, string, Record<never, never>> {
    const all = this.#db.selectFrom(table as string);
    return isShared(table) ? all : all.where(`${table}.company_id` as string, '=', this.scope.companyId);
  }

  #cache(table: RecordTable): RowCache {
    const cache =
      this.#caches.get(table) ??
      new RowCache((ids) => this.#select(table).selectAll().where('id', 'in', ids).$castTo<AnyRow>().execute());
    this.#caches.set(table, cache);
    return cache;
  }

  async #write(table: RecordTable, before: AnyRow, changes: Columns, isNewVersion: boolean): Promise<AnyRow> {
    const { label, searched = [] } = rulesOf(table);
    const isRenamed = [...label, ...searched].some((column) => column in changes);
    let update = this.#db
      .updateTable(table as string)
      .set(changes)
      .where('id', '=', before.id);
    if (isRenamed) update = update.set('search', searchOf(table, { ...before, ...changes }));
    if (isNewVersion) update = update.set((eb) => ({ version: eb('version', '+', 1) }));
    if (!isShared(table)) update = update.where('company_id', '=', this.scope.companyId);
    const after = await update.returningAll().$castTo<AnyRow>().executeTakeFirstOrThrow();
    this.#cache(table).set(after);
    return after;
  }

  #checkWritable(table: RecordTable | undefined, ...states: readonly Columns[]): void {
    if (this.transaction.mode !== 'write') throw new Error('A write was attempted in a read transaction');
    const column = table && rulesOf(table).lockedBy;
    const month = this.scope.lockedMonth;
    const locked =
      column &&
      month &&
      states.flatMap((state) => (column in state ? String(state[column]) : [])).find((day) => monthOf(day) <= month);
    if (locked && month) throw refused('month-locked', recordText.monthLocked({ day: locked, month }));
  }

  async #audit(
    action: Row<'audit_log'>['action'],
    table: RecordTable,
    row: AnyRow,
    changed: Differences,
  ): Promise<void> {
    const { username } = this.scope;
    const entry = {
      action,
      table_name: table,
      record_id: row.id,
      label: labelOf(table, row),
      search: fold(`${labelOf(table, row)} ${username}`),
      changes: JSON.stringify(changed),
    };
    await this.addParts('audit_log', [{ ...entry, at: nowSeconds(), username }]);
  }
}

export function searchOf(table: RecordTable, row: Columns): string {
  const { label, searched = [] } = rulesOf(table);
  return fold(
    [...label, ...searched]
      .map((column) => row[column])
      .filter(Boolean)
      .join(' '),
  );
}

function defined(changes: object): Columns {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}

function pick(row: Columns, columns: readonly string[]): Columns {
  return Object.fromEntries(columns.map((column) => [column, row[column]]));
}
