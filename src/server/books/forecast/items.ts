import type { Output } from '../../../api/index.ts';
import { byDate } from '../../../domain/calendar.ts';
import type { Flow } from '../../../domain/forecast/flows.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull } from '../../core/record-options.ts';
import type { Frame } from './frame.ts';

type Item = NonNullable<Output<'reports.forecast'>['items']>[number];

const tables = {
  invoice: 'invoices',
  draft: 'invoices',
  unbilled: 'agreements',
  work: 'agreements',
  awaited: 'agreements',
  bill: 'bills',
  plan: 'plans',
} as const;

async function namesOf(context: Context, { kind, id, contactId }: Flow): Promise<Pick<Item, 'name' | 'party'>> {
  const { store } = context;
  if (kind === 'vat' || id === null) return { name: '', party: '' };
  if (kind === 'booked') return { name: (await store.get('transactions', id)).description, party: '' };
  if (kind === 'claim') {
    const { consultant_id, description } = await store.get('claims', id);
    return { name: description, party: (await optionOf(context, 'users', consultant_id)).label };
  }
  const [record, contact] = await Promise.all([
    optionOf(context, tables[kind], id),
    optionOrNull(context, 'contacts', contactId ?? null),
  ]);
  return { name: record.label, party: contact?.label ?? '' };
}

/** A line for each record, month and day. They are by day, and the largest first. */
export function presentFlows({ context, home }: Frame, flows: readonly Flow[]): Promise<Item[]> {
  const lines = groupBy(flows, ({ kind, id, month, date, minor }) => `${kind} ${id} ${month} ${date} ${minor > 0}`);
  return Promise.all(
    [...lines.values()]
      .map((own) => ({ ...own[0], minor: sumOf(own, 'minor') }))
      .toSorted((a, b) => byDate(a, b) || Math.abs(b.minor) - Math.abs(a.minor) || (a.id ?? 0) - (b.id ?? 0))
      .map(async (flow) => {
        const { date, kind, id, month = null, minor } = flow;
        return { date, kind, id, ...(await namesOf(context, flow)), month, amount: home.major(minor) };
      }),
  );
}
