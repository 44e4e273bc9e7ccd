import { sql } from 'kysely';
import type { AuditDetail, AuditEntry } from '../../../api/areas/admin/audit.ts';
import { isRecord } from '../../../api/core/scalars.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Context } from '../../core/context.ts';
import { routeOf } from '../../people/permissions/kinds.ts';
import { labelOf, type RecordTable, type Row, type Tables, tableRules } from '../../tables.ts';

function targetOf(table: string, column: string): RecordTable | undefined {
  // Old entries on the mail settings hold this column, which the table has lost since.
  if (column === 'saved_by') return 'users';
  return tableRules[table as keyof Tables]?.references?.[column]?.to;
}

interface Mention {
  /** The field of the change, then the column if the field holds parts: `customer_id`, `invoice_lines.tax_id`. */
  readonly path: string;
  readonly target: RecordTable;
  readonly id: number;
}

function mentionsIn(table: string, field: string, value: unknown, path = field): Mention[] {
  if (Array.isArray(value)) {
    const columns = value.filter(isRecord).flatMap((part) => Object.entries(part));
    return columns.flatMap(([column, held]) => mentionsIn(field, column, held, `${field}.${column}`));
  }
  const target = targetOf(table, field);
  return target && typeof value === 'number' ? [{ path, target, id: value }] : [];
}

/** A permission's stored name is in one language; its route is in none. */
function nameOf(table: RecordTable, row: object): string {
  return 'route' in row ? routeOf(row as Row<'permissions'>) : labelOf(table, row);
}

/** What the records whose ids an entry holds are called today. One that was deleted since is left out. */
export async function namesIn({ store }: Context, { table, changes }: AuditEntry): Promise<AuditDetail['names']> {
  const mentions = changes.flatMap(({ field, before, after }) =>
    [before, after].flatMap((value) => mentionsIn(table, field, value)),
  );
  const names: AuditDetail['names'] = {};
  for (const [path, [{ target, id }, ...others]] of groupBy(mentions, ({ path }) => path)) {
    const ids = [...new Set([id, ...others.map((other) => other.id)])];
    const rows = await store.from(target).selectAll().where(sql.ref('id'), 'in', ids).execute();
    names[path] = Object.fromEntries(rows.map((row) => [row.id, nameOf(target, row)]));
  }
  return names;
}
