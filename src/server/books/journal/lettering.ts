import { sql } from 'kysely';
import type { ItemKey, JournalEntry } from '../../../domain/books/journal.ts';
import type { Day } from '../../../domain/calendar.ts';
import { latest } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Lettering } from '../../../formats/journal/fec.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import type { AnyQuery } from '../../core/sorting.ts';
import type { Store } from '../../core/store.ts';
import type { RecordTable } from '../../tables.ts';

type Events = (store: Store) => [rows: AnyQuery, id: string, date: string, minor: string][];

const from = (store: Store, table: RecordTable): AnyQuery => store.from(table) as unknown as AnyQuery;

/** For each kind of item, all that changes what is owed on it. */
const events: Readonly<Record<string, Events>> = {
  I: (store) => [
    [from(store, 'invoices'), 'id', 'issue_date', 'total_minor - paid_before_minor'],
    [from(store, 'credit_notes'), 'invoice_id', 'date', '-total_minor'],
    [from(store, 'revenues'), 'invoice_id', 'date', '-amount_minor'],
    [from(store, 'write_offs'), 'invoice_id', 'date', '-amount_minor'],
    [from(store, 'credit_uses'), 'invoice_id', 'date', '-amount_minor'],
    [from(store, 'credit_uses'), 'from_invoice_id', 'date', 'amount_minor'],
  ],
  A: (store) => [
    [from(store, 'revenues'), 'id', 'date', 'amount_minor'],
    [from(store, 'revenues'), 'refund_of_id', 'date', 'amount_minor'],
    [from(store, 'credit_uses'), 'from_revenue_id', 'date', '-amount_minor'],
  ],
  F: (store) => [[from(store, 'bills'), 'id', 'settled_on', '0']],
  N: (store) => [[from(store, 'claims'), 'id', 'paid_on', '0']],
};

/** It is worked out at each export and never stored, since a later payment letters an entry of a locked month. */
export async function letteringOf({ store }: Context, entries: readonly JournalEntry[], end: Day): Promise<Lettering> {
  const items = new Set(entries.flatMap(({ postings }) => postings.flatMap(({ item }) => item ?? [])));
  const settled = new Map<ItemKey, Day>();
  for (const [kind, keys] of groupBy(items, (item) => item.charAt(0)))
    for (const ids of inBatches(keys.map((key) => Number(key.slice(1))))) {
      const found: { id: number; date: Day | null; minor: Minor }[][] = [];
      for (const [rows, id, date, minor] of events[kind]?.(store) ?? []) {
        const query = rows
          .select([sql.ref(id).as('id'), sql.ref(date).as('date'), sql.raw(minor).as('minor')])
          .where(sql.ref(id), 'in', ids);
        found.push((await query.execute()) as (typeof found)[number]);
      }
      const dated = found
        .flat()
        .flatMap((event) => (event.date !== null && event.date <= end ? { ...event, date: event.date } : []));
      for (const [id, own] of groupBy(dated, (event) => event.id))
        if (sumOf(own, 'minor') === 0)
          settled.set(`${kind}${id}` as ItemKey, latest('', ...own.map(({ date }) => date)));
    }
  return settled;
}
