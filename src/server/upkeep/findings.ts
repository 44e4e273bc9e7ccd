import { type SqlBool, sql } from 'kysely';
import { isProblem } from '../../domain/problem.ts';
import type { Text } from '../../i18n/text.ts';
import { upkeepText } from '../../i18n/upkeep.ts';
import type { Context } from '../core/context.ts';
import { labelOf, type RecordTable, type Row, rulesOf } from '../db/tables/index.ts';

type Figure = string | number | null;

/** For each figure of a record, what is stored and what it should be. */
export type Figures = Readonly<Record<string, readonly [stored: Figure, expected: Figure]>>;

const ROWS_AT_ONCE = 500;

/** Pairs the columns of a row with what they should hold. */
export function columnsAgainst<Stored extends Expected, Expected extends object>(
  row: Stored,
  expected: Expected,
): Figures {
  return Object.fromEntries(
    Object.entries(expected).map(([column, figure]) => [column, [row[column as keyof Stored] as Figure, figure]]),
  );
}

/** What the check of one company has found so far. */
export class Findings {
  readonly faults: Text[] = [];
  records = 0;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Compares the figures of every record in a table, holding only a few at a time. */
  async compare<T extends RecordTable>(table: T, figuresOf: (row: Row<T>) => Promise<Figures>): Promise<void> {
    for (let lastId = 0, isDone = false; !isDone; ) {
      const next = this.#context.store.from(table).selectAll().where(sql<SqlBool>`id > ${lastId}`);
      const rows = (await next.orderBy(sql`id`).limit(ROWS_AT_ONCE).execute()) as (Row<T> & { id: number })[];
      for (const row of rows) await this.#compareOne(table, row, figuresOf(row));
      this.records += rows.length;
      lastId = rows.at(-1)?.id ?? lastId;
      isDone = rows.length < ROWS_AT_ONCE;
    }
  }

  async #compareOne(table: RecordTable, row: { id: number }, figures: Promise<Figures>): Promise<void> {
    const record = {
      company: this.#context.company.name,
      noun: rulesOf(table).noun,
      id: row.id,
      name: labelOf(table, row),
    };
    try {
      for (const [column, [stored, expected]] of Object.entries(await figures)) {
        if (stored !== expected)
          this.faults.push(
            upkeepText.mismatch({ ...record, column, stored: stored ?? '∅', expected: expected ?? '∅' }),
          );
      }
    } catch (error) {
      if (!isProblem(error) || error.status >= 500) throw error;
      this.faults.push(upkeepText.unworkable({ ...record, reason: error.detail }));
    }
  }
}
