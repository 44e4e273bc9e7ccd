import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import type { NumberedEntry } from '../../../domain/books/journal.ts';
import type { VatMove } from '../../../domain/books/vat-return.ts';
import type { Day, Month } from '../../../domain/calendar.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { AnyQuery } from '../../core/sorting.ts';

export function pack(values: readonly unknown[]): Buffer {
  return gzipSync(JSON.stringify(values));
}

export function unpack<T>(bytes: Buffer): T[] {
  return JSON.parse(gunzipSync(bytes).toString()) as T[];
}

interface Contents {
  readonly entries: NumberedEntry;
  readonly vat: VatMove;
}

/** The last locked month, once the books have begun. It is blank if there is none. */
export async function storedThrough({ store }: Context): Promise<Month> {
  return (await store.from('closed_months').select('month').orderBy('month', 'desc').executeTakeFirst())?.month ?? '';
}

/** A locked month from before the books began has no row, and is empty. */
export async function storedIn<Part extends keyof Contents>(
  { store }: Context,
  month: Month,
  part: Part,
): Promise<Contents[Part][]> {
  const row = await store
    .from('closed_months')
    .select(sql.ref<Buffer>(part).as('bytes'))
    .where('month', '=', month)
    .executeTakeFirst();
  return row ? unpack(row.bytes) : [];
}

/** The month of the earliest thing that can make an entry. */
export async function firstMonthOfBooks({ store }: Context): Promise<Month | undefined> {
  const dated = [
    ...(['transactions', 'credit_notes', 'write_offs', 'credit_uses'] as const).map(
      (table) => [store.from(table), 'date'] as const,
    ),
    ...(['bills', 'claims'] as const).map((table) => [store.from(table), 'booked_on'] as const),
    ...['issue_date', 'supplied_on'].map(
      (column) => [store.from('invoices').where('stage', '!=', InvoiceStatus.draft), column] as const,
    ),
  ];
  const days: Day[] = [];
  for (const [rows, column] of dated) {
    const found = await (rows as unknown as AnyQuery)
      .select(sql<Day | null>`min(${sql.ref(column)})`.as('day'))
      .executeTakeFirst();
    if (found?.day) days.push(found.day as Day);
  }
  return days.sort()[0]?.slice(0, 7);
}
