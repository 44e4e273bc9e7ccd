import { databaseText } from '../../../i18n/core/database.ts';
import type { Text } from '../../../i18n/text.ts';
import { type Column, columnsIn, type Link, linksIn } from '../catalogue.ts';
import type { Transaction } from '../database.ts';
import type { Step } from './steps.ts';

/** What the database holds, to be compared before and after a step. */
export interface Census {
  readonly rows: ReadonlyMap<string, number>;
  readonly columns: readonly Column[];
  readonly links: readonly Link[];
}

export async function censusOf(transaction: Transaction): Promise<Census> {
  const columns = await columnsIn(transaction);
  const rows = new Map<string, number>();
  for (const table of new Set(columns.map(({ table }) => table))) {
    const [found] = await transaction.run<{ count: number }>(
      `select count(*) as count from "${table.replaceAll('"', '""')}"`,
    );
    rows.set(table, found?.count ?? 0);
  }
  const links = (await linksIn(transaction)).filter(({ parent }) => rows.has(parent));
  return { rows, columns, links };
}

function lostRows(step: Step, before: Census, after: Census): Text[] {
  const allowed = typeof step === 'object' && 'removes' in step ? step.removes : [];
  return [...before.rows].flatMap(([table, had]) => {
    const left = after.rows.get(table);
    if (allowed.includes(table)) return [];
    if (left === undefined) return databaseText.lostTable({ table });
    return left < had ? databaseText.lostRows({ table, had, left }) : [];
  });
}

/** A key may go with its column, or by a `drop constraint` that is asked of its own table. */
function lostLinks(step: Step, before: Census, after: Census): Text[] {
  const isAsked = (table: string): boolean =>
    typeof step === 'object' &&
    'rebuilds' in step &&
    step.rebuilds === table &&
    step.changes.some((change) => /^\s*drop constraint/i.test(change));
  return before.links
    .filter(({ child, field }) => !after.links.some((link) => link.child === child && link.field === field))
    .filter(({ child, field }) => after.columns.some(({ table, name }) => table === child && name === field))
    .filter(({ child }) => !isAsked(child))
    .map(({ child, field, parent }) => databaseText.lostLink({ column: `${child}.${field}`, parent }));
}

/** What a step took away without saying that it would. */
export function lossesOf(step: Step, before: Census, after: Census): Text[] {
  return [...lostRows(step, before, after), ...lostLinks(step, before, after)];
}

interface Orphans {
  readonly table: string;
  readonly parent: string;
  readonly count: number;
}

/** The rows that refer to none. PostgreSQL lets none arise. */
export async function orphansIn({ engine, run }: Transaction): Promise<Orphans[]> {
  if (engine === 'postgres') return [];
  return run<Orphans>('select "table", parent, count(*) as count from pragma_foreign_key_check group by 1, 2');
}

/** Those that were there before stop no upgrade: `db check` reports them, as it did. */
export function newOrphans(before: readonly Orphans[], after: readonly Orphans[]): Text[] {
  return after.flatMap(({ table, parent, count }) => {
    const earlier = before.find((known) => known.table === table && known.parent === parent)?.count ?? 0;
    return count > earlier ? databaseText.orphans({ table, parent, count: count - earlier }) : [];
  });
}
