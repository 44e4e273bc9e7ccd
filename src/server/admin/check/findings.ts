import { type SqlBool, sql } from 'kysely';
import { groupBy } from '../../../domain/group-by.ts';
import { isProblem } from '../../../domain/problem.ts';
import { auditFieldText } from '../../../i18n/admin/audit-fields.ts';
import { checkText, figureText } from '../../../i18n/admin/check.ts';
import { type Text, verbatim } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { labelOf, type PartTable, type RecordTable, type Row, rulesOf } from '../../tables.ts';
import type { Figures } from './figures.ts';

const ROWS_AT_ONCE = 500;

/** The rows that belong to a record, in the order in which they were written. */
export type PartsOf<P extends PartTable | RecordTable> = (id: number) => readonly Row<P>[];

/** Reads the parts of many records with one query. */
export async function readParts<P extends PartTable | RecordTable>(
  { store }: Context,
  table: P,
  owner: keyof Row<P> & string,
  records: readonly { readonly id: number }[],
): Promise<PartsOf<P>> {
  if (records.length === 0) return () => [];
  const own = sql<SqlBool>`${sql.ref(owner)} in (${sql.join(records.map(({ id }) => sql.lit(id)))})`;
  const rows = (await store.from(table).selectAll().where(own).execute()) as (Row<P> & { id: number })[];
  const groups = groupBy(
    rows.sort((a, b) => a.id - b.id),
    (row) => row[owner] as number,
  );
  return (id) => groups.get(id) ?? [];
}

export type FiguresOf<T extends RecordTable> = (row: Row<T>) => Figures | Promise<Figures>;

/** What a figure such as `invoice_vat[1].base_minor` or `count(transactions)` is called. */
function captionOf(table: RecordTable, figure: string): Text {
  const name = /(\w+)\)?$/.exec(figure)?.[1] ?? figure;
  return figureText[name] ?? auditFieldText[name] ?? rulesOf(table).labels?.[name] ?? verbatim(name);
}

/** What the check of one company has found so far. */
export class Findings {
  readonly faults: Text[] = [];
  readonly #context: Context;
  readonly #counts = new Map<RecordTable, number>();
  readonly #reported = new Set<string>();

  constructor(context: Context) {
    this.#context = context;
  }

  get records(): number {
    return [...this.#counts.values()].reduce((total, count) => total + count, 0);
  }

  /** Compares the figures of every record in a table, a few at a time. `prepare` reads what those few need. */
  async compare<T extends RecordTable>(
    table: T,
    prepare: (rows: readonly Row<T>[]) => FiguresOf<T> | Promise<FiguresOf<T>>,
  ): Promise<void> {
    let count = 0;
    for (let lastId = 0, isDone = false; !isDone; ) {
      const next = this.#context.store.from(table).selectAll().where(sql<SqlBool>`id > ${lastId}`);
      const rows = (await next.orderBy(sql`id`).limit(ROWS_AT_ONCE).execute()) as (Row<T> & { id: number })[];
      if (rows.length === 0) break;
      const figuresOf = await prepare(rows);
      for (const row of rows) await this.compareOne(table, row, figuresOf);
      count += rows.length;
      lastId = rows.at(-1)?.id ?? lastId;
      isDone = rows.length < ROWS_AT_ONCE;
    }
    this.#counts.set(table, count);
  }

  async compareOne<T extends RecordTable>(table: T, row: Row<T>, figuresOf: FiguresOf<T>): Promise<void> {
    const { id } = row as { id: number };
    const record = () => this.#describe(table, id, labelOf(table, row));
    try {
      for (const [column, stored, expected] of await figuresOf(row)) {
        const key = `${table} ${id} ${column}`;
        if (this.#reported.has(key)) continue;
        this.#reported.add(key);
        const values = { column, caption: captionOf(table, column), stored: stored ?? '∅', expected: expected ?? '∅' };
        this.faults.push(checkText.mismatch({ ...record(), ...values }));
      }
    } catch (error) {
      this.faults.push(checkText.unworkable({ ...record(), reason: reasonOf(error) }));
    }
  }

  /** A record that the audit log knows of, and does not say was deleted. */
  lost(table: RecordTable, id: number, name: string): void {
    this.faults.push(checkText.lost(this.#describe(table, id, name)));
  }

  #describe(table: RecordTable, id: number, name: string): { company: string; noun: Text; id: number; name: string } {
    return { company: this.#context.company.name, noun: rulesOf(table).noun, id, name };
  }
}

/** Why what is stored cannot be worked with. Any other failure is not the record's, and is thrown again. */
function reasonOf(error: unknown): Text {
  if (isProblem(error) && error.status < 500) return error.detail;
  if (error instanceof Error && error.message.startsWith('[big.js]')) return checkText.badDecimal;
  throw error;
}
