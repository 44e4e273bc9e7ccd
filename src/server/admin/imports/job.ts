import type { ImportReport, Outcome } from '../../../api/areas/admin/imports.ts';
import { PREVIEW_ROWS } from '../../../api/core/file-options.ts';
import { reportProgress } from '../../../api/core/progress.ts';
import { limits } from '../../../domain/limits.ts';
import { invalidField, isProblem } from '../../../domain/problem.ts';
import { badCells, type CellError, stopAtManyErrors } from '../../../formats/table/cell-errors.ts';
import type { Columns } from '../../../formats/table/columns.ts';
import type { Table, TableRow } from '../../../formats/table/read-rows.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { Store } from '../../core/store.ts';
import { Names } from './names.ts';

const MAX_ROW_NOTICES = 20;
/** A store remembers every row that it has written, so a long import takes a new one this often. */
const ROWS_PER_STORE = 500;

/** Headers of our own exports that say nothing about a new record. */
const bookkeeping = new Set(['id', 'uid', 'created', 'updated', 'attachment', 'file', 'image']);

/** The column that gives a field in a file that lacks the field's own. */
const orElse: Readonly<Record<string, string>> = {
  unit: 'days',
  price: 'net',
  tax: 'vatAmount',
  company: 'lastname',
  currency: 'salePrice',
};

/** The rows that make up one record. */
export type RecordRows<C extends Columns> = readonly [TableRow<C>, ...TableRow<C>[]];

/** One file being imported: it goes on past a bad row, so that one refusal can list many. */
export class Job<C extends Columns> {
  /** Its notices name the line that is being imported. */
  readonly context: Omit<Context, 'store'> & { store: Store };
  readonly names: Names;
  readonly rows: readonly TableRow<C>[];
  /** The file's own name for each column that it has, and those of them that `--map` chose. */
  readonly headers: Table<C>['headers'];
  readonly mapped: Table<C>['mapped'];
  readonly #table: Table<C>;
  readonly #notify: Context['notify'];
  readonly #errors: CellError[];
  readonly #counts: Record<Outcome, number> = { new: 0, known: 0, 'left-out': 0 };
  readonly #outcomes = new Map<number, Outcome>();
  #line: number | undefined;
  #noticeCount = 0;

  constructor(context: Context, table: Table<C>) {
    this.context = { ...context, notify: (code, message) => this.#notice(code, message) };
    this.names = new Names(this.context);
    this.rows = table.rows;
    this.headers = table.headers;
    this.mapped = table.mapped;
    this.#table = table;
    this.#notify = context.notify;
    this.#errors = [...table.errors];
  }

  /** Whether some rows could not be read, so that a record made of several may lack one. */
  get hasGaps(): boolean {
    return this.#table.errors.length > 0;
  }

  /** Runs `work` on each item in turn, and reports how far it has come. */
  async each<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<void> {
    for (const [index, item] of items.entries()) {
      await reportProgress(index, items.length);
      const { transaction, scope } = this.context.store;
      if (index % ROWS_PER_STORE === 0) this.context.store = new Store(transaction, scope);
      await work(item);
    }
  }

  /** Answers undefined if `work` is refused, and keeps the reasons as errors of that line. */
  async attempt<T>(
    line: number,
    work: () => Promise<T> | T,
    aliases: Readonly<Record<string, string>> = {},
  ): Promise<T | undefined> {
    this.#line = line;
    try {
      return await work();
    } catch (error) {
      if (!isProblem(error) || error.status >= 500) throw error;
      for (const [path, reason] of Object.entries(error.errors ?? { '': error.detail })) {
        const field = path.slice(path.lastIndexOf('.') + 1);
        const key = aliases[field] ?? field;
        const column =
          this.#table.headers[key] ??
          this.#table.headers[orElse[key] ?? ''] ??
          (key || this.context.t(importRuleText.wholeRow));
        this.#errors.push({ line, column, reason });
      }
      stopAtManyErrors(this.#errors);
      return undefined;
    } finally {
      this.#line = undefined;
    }
  }

  /** Refuses the file before anything is stored, if a record has too many rows or `check` refuses them. */
  async checkFirst(records: readonly RecordRows<C>[], check?: (rows: RecordRows<C>) => void): Promise<void> {
    const max = limits.linesPerDocument;
    const errorsBefore = this.#errors.length;
    for (const rows of records)
      await this.attempt(rows[0].line, () => {
        if (rows.length > max) throw invalidField('number', validationText.tooMany({ max }));
        check?.(rows);
      });
    if (this.#errors.length > errorsBefore) throw badCells(this.#errors);
  }

  /** For a file with a row per record. */
  eachRecord(work: (values: TableRow<C>['values']) => Promise<Outcome>): Promise<void> {
    return this.each(this.rows, async (row) => this.count(await this.attempt(row.line, () => work(row.values)), [row]));
  }

  /** The same for records that are many: `prepare` checks each row, and `store` writes those that are new, a batch at a time. */
  async eachInBatches<New extends object>(
    prepare: (values: TableRow<C>['values']) => Promise<New | Exclude<Outcome, 'new'>>,
    store: (batch: readonly New[]) => Promise<unknown>,
  ): Promise<void> {
    let batch: New[] = [];
    await this.each(this.rows, async (row) => {
      const prepared = await this.attempt(row.line, () => prepare(row.values));
      if (typeof prepared === 'object') batch.push(prepared);
      this.count(typeof prepared === 'object' ? 'new' : prepared, [row]);
      if (batch.length < ROWS_PER_STORE && row !== this.rows.at(-1)) return;
      if (this.#errors.length === 0) await this.attempt(row.line, () => store(batch));
      batch = [];
    });
  }

  /** Counts one record, which these rows make up. */
  count(outcome: Outcome | undefined, rows: readonly TableRow<C>[]): void {
    if (outcome === undefined) return;
    this.#counts[outcome] += 1;
    const lastShown = this.rows[PREVIEW_ROWS]?.line ?? Number.POSITIVE_INFINITY;
    for (const { line } of rows) if (line < lastShown) this.#outcomes.set(line, outcome);
  }

  /** Throws if any row was bad, which takes back all the others. The report's columns are in their declared order. */
  finish(declared: C): ImportReport {
    if (this.#errors.length > 0) throw badCells(this.#errors, this.#table.notices);
    const { headers, ignoredHeaders, notices } = this.#table;
    const unsaid = this.#noticeCount - MAX_ROW_NOTICES;
    if (unsaid > 0) this.#notify('more-notices', importRuleText.moreNotices({ count: unsaid }));
    for (const { code, message } of notices) this.#notify(code, message);
    const ignored = ignoredHeaders.filter((header) => !bookkeeping.has(header));
    if (ignored.length > 0)
      this.#notify(
        'ignored-columns',
        importRuleText.ignoredHeaders({ count: ignored.length, headers: ignored.join(', ') }),
      );

    const columns = Object.keys(declared).flatMap((key) => (headers[key] ? { key, header: headers[key] } : []));
    const rows = this.rows.slice(0, PREVIEW_ROWS).map(({ line, values }) => ({
      line,
      outcome: this.#outcomes.get(line) ?? 'left-out',
      cells: columns.map(({ key }) => String(values[key] ?? '')),
    }));
    const { new: created, known, 'left-out': leftOut } = this.#counts;
    return { created, known, leftOut, columns, rows };
  }

  #notice(code: string, message: Text): void {
    const line = this.#line;
    if (line === undefined) this.#notify(code, message);
    else if (++this.#noticeCount <= MAX_ROW_NOTICES) this.#notify(code, importRuleText.atLine({ line, message }));
  }
}
