import type { Month } from '../../../domain/calendar.ts';
import { periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sum } from '../../../domain/money.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import type { Row } from '../../tables.ts';
import { billablesOfClaims, unbilledClaims } from '../../work/billings/claims.ts';
import { sells } from '../../work/timesheets/bookings.ts';
import type { Item } from './item.ts';

type Claim = Row<'claims'>;

interface Held {
  readonly claim: Claim;
  readonly billing?: Row<'billings'>;
}

async function itemOf(context: Context, held: readonly [Held, ...Held[]], time: readonly Item[]): Promise<Item> {
  const { store } = context;
  const [{ claim, billing }] = held;
  const claims = held.map((one) => one.claim);
  const agreement = await store.get('agreements', claim.agreement_id ?? 0);
  const billables = billing || !claim.rebill ? [] : await billablesOfClaims(context, agreement, claims);
  // They wait for their consultant's timesheet, so as to go on the same invoice.
  const holder = time.find(
    (item) =>
      item.agreement.id === agreement.id &&
      item.consultantId === claim.consultant_id &&
      ['waiting', 'unsigned'].includes(item.state) &&
      item.bookings.some(sells),
  );
  const open = claim.status === 'approved' ? (claim.rebill ? (holder?.state ?? 'ready') : 'cost') : 'waiting';
  return {
    ...{ agreement, claims, billables, kind: 'claims', lot: '', due: null, timesheet: undefined, bookings: [] },
    state: billing ? 'billed' : open,
    name: context.t(claimText.onBoard({ name: (await optionOf(context, 'users', claim.consultant_id)).label })),
    consultantId: claim.consultant_id,
    invoice: billing && (await store.get('invoices', billing.invoice_id)),
    isBilledWhole: billing?.month === null,
    amountMinor: sum([
      ...held.map((one) => one.billing?.billed_minor ?? 0),
      ...billables.map(({ netMinor }) => netMinor),
    ]),
  };
}

/** By agreement and consultant: the claims that the month has billed, those left to bill by its end, and its costs. */
export async function claimItems(
  context: Context,
  month: Month,
  billings: readonly Row<'billings'>[],
  time: readonly Item[],
): Promise<Item[]> {
  const { store } = context;
  const { start, end } = periodOf(month);
  const billed = await Promise.all(
    billings.flatMap((billing) =>
      billing.claim_id ? store.get('claims', billing.claim_id).then((claim) => ({ claim, billing })) : [],
    ),
  );
  const costs = store
    .from('claims')
    .where('rebill', '=', 0)
    .where('agreement_id', 'is not', null)
    .where('status', '!=', 'draft')
    .where('date', '>=', start);
  const open: Held[] = [];
  for (const query of [unbilledClaims(context), costs])
    for (const claim of await query.selectAll().where('date', '<=', end).orderBy('date').orderBy('id').execute())
      open.push({ claim });
  const groups = groupBy<string, Held>([...billed, ...open], ({ claim, billing }) =>
    [claim.agreement_id, claim.consultant_id, claim.status, claim.rebill, billing?.invoice_id].join(),
  );
  return Promise.all([...groups.values()].map((held) => itemOf(context, held, time)));
}
