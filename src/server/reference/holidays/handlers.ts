import type { Output, Parsed } from '../../../api/index.ts';
import { frenchHolidays } from '../../../domain/holidays.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage } from '../../core/listing.ts';
import { checkUnique, recordHandlers, stampsOf } from '../../core/records.ts';
import type { Store } from '../../core/store.ts';
import type { Changes, Row } from '../../tables.ts';

type Holiday = Row<'holidays'>;

async function present(_: Context, row: Holiday): Promise<Output<'holidays.get'>> {
  return { ...stampsOf(row), date: row.date, name: row.name };
}

async function columns(
  { store }: Context,
  { date, name }: Partial<Parsed<'holidays.create'>>,
  row: Holiday | undefined,
): Promise<Changes<'holidays'>> {
  await checkUnique(store.from('holidays'), ['date', 'date'], date, row);
  return { date, name };
}

/** Answers how many of the year's holidays were missing. */
export async function addFrenchHolidays(store: Store, year: number, options = { audited: true }): Promise<number> {
  const listed = new Set((await store.from('holidays').select('date').execute()).map(({ date }) => date));
  let added = 0;
  for (const { day, name } of frenchHolidays(year)) {
    // Ascension can fall on the 1st or the 8th of May.
    if (listed.has(day)) continue;
    listed.add(day);
    await store.insert('holidays', { date: day, name }, options);
    added += 1;
  }
  return added;
}

export const handlers: Handlers<'holidays'> = {
  ...recordHandlers({ table: 'holidays', columns, present }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'holidays',
      query: context.store.from('holidays'),
      sorts: { id: 'id', date: 'date', name: 'search' },
      order: ['date', 'asc'],
      ranges: { date: 'date' },
      present,
    }),
  fill: async ({ store }, { year }) => ({ added: await addFrenchHolidays(store, year) }),
};
