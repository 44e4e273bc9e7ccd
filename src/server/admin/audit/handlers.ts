import type { AuditEntry } from '../../../api/areas/admin/audit.ts';
import type { Parsed } from '../../../api/index.ts';
import { addDays } from '../../../domain/calendar.ts';
import { notFound } from '../../../domain/problem.ts';
import { startOfDay, wallClock } from '../../../domain/time-zone.ts';
import { auditText } from '../../../i18n/admin/audit.ts';
import type { Differences } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import type { Handlers } from '../../core/handler.ts';
import { pageAround, wordsOf } from '../../core/listing.ts';
import { searchFor } from '../../core/lookup.ts';
import type { Query } from '../../core/store.ts';
import { type RecordTable, type Row, rulesOf } from '../../tables.ts';
import { ownLabels } from './labels.ts';
import { namesIn } from './references.ts';

function present({ company, t }: Context, row: Row<'audit_log'>): AuditEntry {
  const changes: Differences = JSON.parse(row.changes);
  const table = row.table_name as RecordTable;
  const labels = ownLabels(table, Object.keys(changes)).map(([name, label]) => [name, t(label)]);
  return {
    id: row.id,
    at: row.at,
    time: wallClock(row.at, company.timezone),
    user: row.username,
    action: row.action,
    table,
    noun: t(rulesOf(table).noun),
    recordId: row.record_id,
    label: row.label,
    changes: Object.entries(changes).map(([field, [before, after]]) => ({ field, before, after })),
    ...(labels.length > 0 && { labels: Object.fromEntries(labels) }),
  };
}

function matching({ store, company }: Context, input: Parsed<'audit.list'>): Query<'audit_log'> {
  let query = store.from('audit_log');
  if (input.dateStart) query = query.where('at', '>=', startOfDay(input.dateStart, company.timezone));
  if (input.dateEnd) query = query.where('at', '<', startOfDay(addDays(input.dateEnd, 1), company.timezone));
  if (input.user) query = query.where('username', '=', input.user);
  if (input.action) query = query.where('action', '=', input.action);
  if (input.table) query = query.where('table_name', '=', input.table);
  if (input.recordId) query = query.where('record_id', '=', input.recordId);
  for (const word of wordsOf(input.query)) query = query.where(searchFor('audit_log', word));
  return query;
}

/** Counts the currencies that were changed or deleted too, since their amounts stay in the log. */
async function commonDecimals({ store }: Context): Promise<number | null> {
  const today = await store.rows('currencies', {});
  const entries = await store.rows('audit_log', { table_name: 'currencies' });
  const past = entries.flatMap(({ changes }) => (JSON.parse(changes) as Differences).decimals ?? []);
  const [only = null, ...others] = new Set([
    ...today.map(({ decimals }) => decimals),
    ...past.filter((one) => typeof one === 'number'),
  ]);
  return others.length === 0 ? only : null;
}

export const handlers: Handlers<'audit'> = {
  /** Entries are numbered in the order in which they were made, so both sorts are by id. */
  async list(context, input) {
    const { page = 0, size = 20, sort_dir = input.sort_by ? 'ASC' : 'DESC' } = input;
    const query = matching(context, input);
    const total = await countOf(query);
    const sorted = query.selectAll().orderBy('id', sort_dir === 'ASC' ? 'asc' : 'desc');
    const rows = await sorted
      .limit(size)
      .offset(page * size)
      .execute();
    return pageAround(
      rows.map((row) => present(context, row)),
      total,
      page,
      size,
    );
  },

  async get(context, { id }) {
    const row = await context.store.from('audit_log').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound(auditText.noEntry({ id }));
    const entry = present(context, row);
    return { ...entry, names: await namesIn(context, entry), decimals: await commonDecimals(context) };
  },
};
