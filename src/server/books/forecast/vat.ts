import type { Period } from '../../../domain/calendar.ts';
import { addYears, type Day, dayIn, latest, monthOf } from '../../../domain/calendar.ts';
import type { Flow } from '../../../domain/forecast/flows.ts';
import { setOff, taxedTotal } from '../../../domain/forecast/flows.ts';
import { nextOccurrence } from '../../../domain/forecast/plans.ts';
import { openReturns, vatFlows } from '../../../domain/forecast/vat.ts';
import { type Minor, sumOf } from '../../../domain/money.ts';
import { forecastText } from '../../../i18n/books/forecast.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { scheduleOf } from '../plans/schedule.ts';
import { liveVatDues } from '../vat/dues.ts';
import { firstLiveDay } from '../vat/read.ts';
import type { Frame } from './frame.ts';

/** How the account of a category starts, where it books the VAT that is paid or the credit that is refunded. */
const PAID = '4455';
const REFUNDED = '44583';

/** Collected less deductible, month by month. A locked month's is what was stored. */
async function duesIn(context: Context, { start, end }: Period): Promise<{ date: Day; minor: Minor }[]> {
  const stored = await context.store
    .from('closed_months')
    .select(['month', 'vat_due_minor as minor'])
    .where('month', '>=', monthOf(start))
    .execute();
  const live = await liveVatDues(context, { start: latest(start, await firstLiveDay(context)), end });
  return [...stored, ...live].map(({ month, minor }) => ({ date: dayIn(month, 1), minor }));
}

/** A firm that plans its regular payments of VAT, as under a yearly return, is left to them. One alone pays the earliest. */
export async function returnFlows(
  { context, home, end }: Frame,
  plans: readonly Row<'plans'>[],
  others: readonly Flow[],
): Promise<Flow[]> {
  const { store, today } = context;
  const categories = await store.from('categories').selectAll().where('account_code', 'like', '445%').execute();
  const idsOf = (code: string): number[] =>
    categories.filter(({ account_code }) => account_code.startsWith(code)).map(({ id }) => id);
  const [paidIn, refundedIn] = [idsOf(PAID), idsOf(REFUNDED)];
  const own = plans.filter(({ category_id }) => category_id !== null && paidIn.includes(category_id));
  const regular = own.find((plan) => plan.every !== 'once' && nextOccurrence(scheduleOf(plan), today));
  if (regular) {
    context.notify('vat-planned', forecastText.vatPlanned({ name: regular.name }));
    return [];
  }
  const booked =
    categories.length === 0
      ? []
      : await store
          .from('payments')
          .select(['date', 'category_id', 'home_minor as minor'])
          .where('date', '>=', addYears(today, -2))
          .where(
            'category_id',
            'in',
            categories.map(({ id }) => id),
          )
          .execute();
  const paid = booked.filter(({ category_id }) => paidIn.includes(category_id));
  const returns = openReturns(paidIn.length > 0 ? paid.map(({ date }) => date) : undefined, today);
  const refunds = booked.filter(({ category_id, date }) => refundedIn.includes(category_id) && date >= returns.start);
  const due = [
    ...(await duesIn(context, { start: returns.start, end })),
    ...refunds.map(({ date, minor }) => ({ date, minor: -minor })),
  ];
  const paidMinor = sumOf(
    paid.filter(({ date }) => date >= returns.current),
    'minor',
  );
  const unitMinor = 10 ** home.currency.decimals;
  const flows = vatFlows({ ...returns, due, paidMinor, unitMinor }, others, today);
  const category = categories.find(({ id }) => id === paidIn[0]);
  if (category && flows[0]?.date === today)
    context.notify('vat-unpaid', forecastText.vatUnpaid({ name: category.name }));
  const planned = others.filter(({ kind, id }) => kind === 'plan' && own.some((plan) => plan.id === id));
  return [...setOff(flows, taxedTotal(planned))];
}
