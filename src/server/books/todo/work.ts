import { type SqlBool, sql } from 'kysely';
import { addDays, dayIn, type Month, monthOf, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { toMicro } from '../../../domain/money.ts';
import { lotOf, scheduledBillables } from '../../../domain/sales/billables.ts';
import { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import { todoRules } from '../../../domain/todo.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { scheduledDeals } from '../../work/agreements/deal.ts';
import { unbilledClaims } from '../../work/billings/claims.ts';

export interface Found {
  readonly count: number;
  /** The month whose board shows the first of them. */
  readonly month?: Month;
}

export function foundIn(months: readonly Month[]): Found {
  return { count: months.length, month: months.toSorted()[0] };
}

/** Approved timesheets that book time which sells and is on no invoice. Some wait for their customer's signature. */
async function unbilledTimesheets({ store }: Context, state: 'ready' | 'unsigned'): Promise<Month[]> {
  const isReady = sql<SqlBool>`(signed_on is not null or (select needs_signature from contacts where id = customer_id) = 0)`;
  const unbilled = await store
    .from('timesheets')
    .select('month')
    .where('status', '=', TimesheetStatus.approved)
    .where('invoiced', '=', 0)
    .where((eb) => (state === 'ready' ? isReady : eb.not(isReady)))
    .where(
      sql<SqlBool>`exists (
        select 1 from timesheet_entries entry join services on services.id = entry.service_id
        where entry.timesheet_id = timesheets.id and services.kind = 'time'
          and (sale_price <> '0' or exists (
            select 1 from rate_changes where service_id = services.id and rate_changes.sale_price <> '0'
              and substr(from_date, 1, 7) <= timesheets.month))
          and not exists (
            select 1 from billings where billings.agreement_id = entry.agreement_id
              and (billings.kind = 'whole' or billings.timesheet_id = timesheets.id)))`,
    )
    .execute();
  return unbilled.map(({ month }) => month);
}

export async function timesheetsToSign(context: Context): Promise<Found> {
  return foundIn(await unbilledTimesheets(context, 'unsigned'));
}

/** Timesheets, milestones and periods that are earned by today, and approved claims of past months. */
export async function workToBill(context: Context): Promise<Found> {
  const { today } = context;
  const scheduled = (await scheduledDeals(context)).flatMap((deal) => {
    const earned = scheduledBillables(deal, today).filter(({ due }) => due !== null && due <= today);
    return [...groupBy(earned, lotOf).values()].map(([{ due }]) => monthOf(due ?? today));
  });
  const claims = await unbilledClaims(context)
    .select('date')
    .where('status', '=', 'approved')
    .where('date', '<', dayIn(monthOf(today), 1))
    .execute();
  return foundIn([
    ...(await unbilledTimesheets(context, 'ready')),
    ...scheduled,
    ...claims.map(({ date }) => monthOf(date)),
  ]);
}

/** Bills still to approve that are not for the days that were approved, as the month's board shows them. */
export async function billsThatDiffer(context: Context): Promise<Found> {
  const received = context.store.from('bills').where('status', '=', 'received').where('month', 'is not', null);
  const months: Month[] = [];
  for (const { month } of await received.select('month').distinct().execute()) {
    const [{ purchasesIn }, { netIn, totalIn }] = [
      await import('../../purchases/bills/check.ts'),
      await import('../../purchases/bills/work.ts'),
    ];
    for (const { bills, bought } of await purchasesIn(context, month ?? '')) {
      const waiting = bills.filter(({ status }) => status === 'received');
      if (!waiting[0]) continue;
      const currency = bought[0]?.currency ?? (await context.store.get('currencies', waiting[0].currency_id));
      if ((await netIn(context, currency, bills)) !== totalIn(currency, bought))
        months.push(...waiting.map(() => month ?? ''));
    }
  }
  return foundIn(months);
}

/** The days ordered of running agreements that are nearly all booked. One that ends soon is an ending mission instead. */
export async function ordersRunningOut({ store, today }: Context): Promise<number> {
  const booked = sql`(select sum(day_micro) from timesheet_entries where service_id = services.id)`;
  const running = store
    .from('agreements')
    .select('id')
    .where('status', '=', AgreementStatus.active)
    .where('end_date', '>', addDays(today, todoRules.endingDays));
  const usedMicro = Math.round((1 - todoRules.orderLeft) * toMicro('1'));
  return countOf(
    store
      .from('services')
      .where('agreement_id', 'in', running)
      .where('kind', '=', 'time')
      .where('unit', '=', 'day')
      .where('sale_price', '!=', '0')
      .where(sql<SqlBool>`${booked} >= cast(quantity as numeric) * ${sql.lit(usedMicro)}`),
  );
}

/** Active agreements that are over. Closing one stops its billing, so its last month is first given time to be locked. */
export function endedMissions({ store, today, company }: Context): Promise<number> {
  const lockedUntil = company.locked_month ? periodOf(company.locked_month).end : '';
  return countOf(
    store
      .from('agreements')
      .where('status', '=', AgreementStatus.active)
      .where('end_date', '<', today)
      .where((eb) => eb('end_date', '<', addDays(today, -todoRules.endingDays)).or('end_date', '<=', lockedUntil)),
  );
}
