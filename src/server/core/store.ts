import { randomUUID } from 'node:crypto';
import { type SelectQueryBuilder, sql } from 'kysely';
import { type Month, monthOf } from '../../domain/calendar.ts';
import { pick } from '../../domain/pick.ts';
import { fold } from '../../domain/plain-text.ts';
import { refused } from '../../domain/problem.ts';
import { recordText } from '../../i18n/core/records.ts';
import { joined } from '../../i18n/text.ts';
import type { Transaction } from '../db/database.ts';
import {
  type AnyRow,
  addToTally,
  type Columns,
  deleteRows,
  insertRows,
  type Match,
  recallRows,
  selectRows,
  updateRows,
} from '../db/rows.ts';
import {
  type Changes,
  isShared,
  labelOf,
  type NewRow,
  type PartTable,
  type RecordTable,
  type Row,
  rulesOf,
  searchOf,
  type Tables,
} from '../tables.ts';
import { type Differences, differences, partDifferences } from './audit.ts';
import { nowSeconds } from './clock.ts';
import { RowCache } from './row-cache.ts';
import { usesOf } from './uses.ts';

/** A select on one table, already limited to the company. */
export type Query<T extends keyof Tables> = SelectQueryBuilder<Tables, T, Record<never, never>>;

/** Columns of a table, and the value that each is to equal. */
export type Having<T extends keyof Tables> = { readonly [C in keyof Row<T>]?: Row<T>[C] & (string | number) };

/** Answers the rows that were asked for, by their ids. */
export type RowOf<T extends RecordTable> = (id: number) => Row<T>;

/** The columns of a part that can name the record that it belongs to. */
type Owner<P extends PartTable | RecordTable> = keyof NewRow<P> & `${string}_id`;

type Entry = Omit<Row<'audit_log'>, 'id'>;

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
  readonly #caches = new Map<RecordTable, RowCache>();

  constructor(transaction: Transaction, scope: Scope) {
    this.transaction = transaction;
    this.scope = scope;
  }

  /** Joins follow foreign keys from these rows, and so stay in the company too. */
  from<T extends RecordTable | PartTable>(table: T): Query<T> {
    const all = this.transaction.db.selectFrom(table) as unknown as Query<T>;
    return isShared(table) ? all : all.where(sql.ref(`${table}.company_id`), '=', this.scope.companyId);
  }

  /** A row that another one refers to. Looking many up at once costs one query. */
  async get<T extends RecordTable>(table: T, id: number): Promise<Row<T>> {
    if (!this.seen(table, id)) await this.#cache(table).fetch(id);
    return this.#fetched(table, id);
  }

  /** As `get`, for work on thousands of rows, where a wait for each would cost more than the work. */
  async getAll<T extends RecordTable>(table: T, ids: readonly (number | null)[]): Promise<RowOf<T>> {
    const cache = this.#cache(table);
    let fetching: Promise<void> | undefined;
    for (const id of ids) if (id !== null && !cache.peek(id)) fetching = cache.fetch(id);
    await fetching;
    return (id) => this.#fetched(table, id);
  }

  /** The row, if this transaction has already seen it. */
  seen<T extends RecordTable>(table: T, id: number): Row<T> | undefined {
    return this.#cache(table).peek(id) as Row<T> | undefined;
  }

  /** Notes a whole row that was just read, so that `get` need not read it again. */
  keep<T extends RecordTable>(table: T, row: Row<T>): Row<T> {
    this.#cache(table).set(row as AnyRow);
    return row;
  }

  /** The few rows that hold these values, in the order in which they were written. It is quicker than `from`. */
  rows<T extends PartTable | RecordTable>(table: T, having: Having<T>): Promise<Row<T>[]> {
    return recallRows(this.transaction, table, this.#own(table, having as Match)) as Promise<Row<T>[]>;
  }

  /** A few columns of many records, in no order. Whole rows take several times as long to read. */
  async columnsOf<T extends RecordTable, C extends keyof Row<T> & string>(
    table: T,
    ids: readonly number[],
    columns: readonly C[],
  ): Promise<Pick<Row<T>, C>[]> {
    if (ids.length === 0) return [];
    const rows = await selectRows(this.transaction, table, this.#own(table, { id: ids }), columns);
    return rows as unknown as Pick<Row<T>, C>[];
  }

  /** How many rows the company has, in a table that `isTallied`. */
  async tallyOf(table: RecordTable): Promise<number> {
    return (await this.rows('tallies', { table_name: table }))[0]?.total ?? 0;
  }

  /** The rows that belong to a record. */
  parts<P extends PartTable | RecordTable>(table: P, owner: Owner<P>, id: number): Promise<Row<P>[]> {
    return this.rows(table, { [owner]: id } as Having<P>);
  }

  async insert<T extends RecordTable>(table: T, values: NewRow<T>, options = { audited: true }): Promise<Row<T>> {
    const row = this.#written(
      table,
      await this.#inserted(table, [this.#stamped(table, Object.assign({}, values))], '*'),
    );
    if (options.audited) await this.#audit('create', table, row, differences(undefined, row, rulesOf(table).secrets));
    return row as Row<T>;
  }

  /**
   * As `insert` does for each, in a few statements, and answers their ids in order. The first comes back whole, with the
   * table's defaults, so all must give the same columns.
   */
  async insertAll<T extends RecordTable>(table: T, [first, ...others]: readonly NewRow<T>[]): Promise<number[]> {
    if (!first) return [];
    const model = (await this.insert(table, first)) as AnyRow;
    const rows = others.map((values) => this.#stamped(table, values));
    const ids = await this.#loaded(table, rows);
    const [columns, { secrets }] = [Object.keys(model), rulesOf(table)];
    const entries = rows.map((given, index) => {
      const row: Record<string, unknown> = { ...model };
      for (const column of columns) if (given[column] !== undefined) row[column] = given[column];
      row.id = ids[index];
      return this.#entry('create', table, row as AnyRow, differences(undefined, row, secrets));
    });
    await insertRows(this.transaction, 'audit_log', entries);
    return [model.id, ...ids];
  }

  /** Refuses what `insert` would, for a record that is to be inserted later with others. */
  checkNew<T extends RecordTable>(table: T, values: NewRow<T>): void {
    this.#checkWritable(table, values);
  }

  /** Many new records at once, with no line in the audit log. It stamps them in place, and answers their ids in order. */
  async load<T extends RecordTable>(table: T, records: readonly NewRow<T>[]): Promise<number[]> {
    return this.#loaded(
      table,
      records.map((values) => this.#stamped(table, values)),
    );
  }

  /** As `load`, where nobody needs the ids: asking for them makes it a quarter slower. */
  async append<T extends RecordTable>(table: T, records: readonly NewRow<T>[]): Promise<void> {
    await this.#inserted(
      table,
      records.map((values) => this.#stamped(table, values)),
    );
  }

  /** A change that someone makes: it takes a new version, respects the month lock and is audited. */
  async update<T extends RecordTable>(table: T, row: Row<T>, changes: Changes<T>): Promise<Row<T>> {
    const before = row as AnyRow;
    const { outsideLock } = rulesOf(table);
    const isFree =
      outsideLock &&
      Object.entries(defined(changes)).every(
        ([column, value]) => value === before[column] || outsideLock.includes(column),
      );
    this.#checkWritable(table, ...(isFree ? [] : [before, defined(changes)]));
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
    const users = await usesOf(this, table, before.id);
    if (users.length > 0) {
      const values = { name: labelOf(table, before), users: joined(users) };
      throw refused('in-use', 'enabled' in before ? recordText.inUseDisable(values) : recordText.inUse(values));
    }
    await deleteRows(this.transaction, table, this.#own(table, { id: before.id }));
    await this.#tally(table, -1);
    this.#cache(table).delete(before.id);
    if (options.audited)
      await this.#audit('delete', table, before, differences(before, undefined, rulesOf(table).secrets));
  }

  async addParts<P extends PartTable>(table: P, parts: readonly NewRow<P>[]): Promise<void> {
    this.#checkWritable(undefined);
    const rows = parts.map((part) => Object.assign({}, part, { company_id: this.scope.companyId }));
    await insertRows(this.transaction, table, rows);
  }

  async removeParts<P extends PartTable>(table: P, column: Owner<P> | 'id', id: number): Promise<void> {
    this.#checkWritable(undefined);
    await deleteRows(this.transaction, table, this.#own(table, { [column]: id }));
  }

  /**
   * Gives a record these parts in place of those that it had, and audits the difference as a change of that record. One
   * that `isNew` had none.
   */
  async replaceParts<P extends PartTable, O extends Owner<P>, T extends RecordTable>(
    table: P,
    [column, ownerTable, owner]: readonly [O, T, Row<T>],
    parts: readonly Omit<NewRow<P>, O>[],
    { audited = true, isNew = false } = {},
  ): Promise<void> {
    const { id } = owner as AnyRow;
    const before = isNew ? [] : await this.parts(table, column, id);
    const changed = partDifferences(table, before as Columns[], parts);
    if (Object.keys(changed).length === 0) return;
    if (before.length > 0) await this.removeParts(table, column, id);
    await this.addParts(table, parts.map((part) => ({ ...part, [column]: id })) as unknown as NewRow<P>[]);
    if (audited) await this.#audit('update', ownerTable, owner as AnyRow, changed);
  }

  /** In place: copying each of many rows would take longer than writing it. */
  #stamped(table: RecordTable, values: Columns): Columns {
    const { hasUid, shared } = rulesOf(table);
    this.#checkWritable(table, values);
    const now = nowSeconds();
    const [uid, company_id] = [hasUid ? randomUUID() : undefined, shared ? undefined : this.scope.companyId];
    return Object.assign(values, {
      version: 1,
      created: now,
      updated: now,
      search: searchOf(table, values),
      uid,
      company_id,
    });
  }

  async #inserted(table: RecordTable, rows: readonly Columns[], returning?: '*' | 'id'): Promise<AnyRow[]> {
    const made = await insertRows(this.transaction, table, rows, returning);
    await this.#tally(table, rows.length);
    return made;
  }

  async #tally(table: RecordTable, rows: number): Promise<void> {
    if (rulesOf(table).isTallied) await addToTally(this.transaction, this.scope.companyId, table, rows);
  }

  async #loaded(table: RecordTable, rows: readonly Columns[]): Promise<number[]> {
    return (await this.#inserted(table, rows, 'id')).map(({ id }) => id).sort((a, b) => a - b);
  }

  #fetched<T extends RecordTable>(table: T, id: number): Row<T> {
    const row = this.seen(table, id);
    if (!row) throw new Error(`${table} has no row ${id} in company ${this.scope.companyId}`);
    return row;
  }

  #own(table: RecordTable | PartTable, match: Match): Match {
    return isShared(table) ? match : Object.assign({}, match, { company_id: this.scope.companyId });
  }

  #cache(table: RecordTable): RowCache {
    const known = this.#caches.get(table);
    if (known) return known;
    const cache = new RowCache((id) => selectRows(this.transaction, table, this.#own(table, { id })));
    this.#caches.set(table, cache);
    return cache;
  }

  async #write(table: RecordTable, before: AnyRow, changes: Columns, isNewVersion: boolean): Promise<AnyRow> {
    const { label, searched = [] } = rulesOf(table);
    const isRenamed = [...label, ...searched].some((column) => column in changes);
    const columns = isRenamed ? { ...changes, search: searchOf(table, { ...before, ...changes }) } : changes;
    const match = this.#own(table, { id: before.id });
    const counter = isNewVersion ? 'version' : undefined;
    return this.#written(table, await updateRows(this.transaction, table, match, columns, counter));
  }

  #written(table: RecordTable, [row]: readonly AnyRow[]): AnyRow {
    if (!row) throw new Error(`A write to ${table} met no row of company ${this.scope.companyId}`);
    this.#cache(table).set(row);
    return row;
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

  async #audit(action: Entry['action'], table: RecordTable, row: AnyRow, changed: Differences): Promise<void> {
    await insertRows(this.transaction, 'audit_log', [this.#entry(action, table, row, changed)]);
  }

  #entry(action: Entry['action'], table: RecordTable, row: AnyRow, changed: Differences): Entry {
    const { companyId, username } = this.scope;
    const label = labelOf(table, row);
    return {
      company_id: companyId,
      at: nowSeconds(),
      username,
      action,
      table_name: table,
      record_id: row.id,
      label,
      search: fold(`${label} ${username}`),
      changes: JSON.stringify(changed),
    };
  }
}

function defined(changes: object): Columns {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}
