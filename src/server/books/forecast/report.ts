import type { Output, Parsed } from '../../../api/index.ts';
import { isWithin } from '../../../domain/calendar.ts';
import type { Flow } from '../../../domain/forecast/flows.ts';
import { expectedDays } from '../../../domain/forecast/flows.ts';
import { playWeeks, USUAL_WEEKS, weeksFrom } from '../../../domain/forecast/weeks.ts';
import { sumOf } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import { forecastText } from '../../../i18n/books/forecast.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Context } from '../../core/context.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import { bankBalance } from '../reports/bank-balance.ts';
import { loadHome } from '../reports/home.ts';
import { awaitedFlows } from './awaited.ts';
import { debtFlows } from './debts.ts';
import { usualDelays } from './delays.ts';
import type { Frame } from './frame.ts';
import { invoiceFlows, lessCredit, openInvoices } from './invoices.ts';
import { presentFlows } from './items.ts';
import { planFlows } from './plans.ts';
import { returnFlows } from './vat.ts';
import { workFlows } from './work.ts';
import { recentTotals, timeAhead, timeToBill } from './worked.ts';

async function flowsOf(frame: Frame): Promise<Flow[]> {
  const { context } = frame;
  const open = await openInvoices(context);
  const delayOf = await usualDelays(context, open);
  const totals = await recentTotals(frame);
  const ahead = await timeAhead(frame, totals);
  const toBill = await timeToBill(frame, totals, ahead);
  const plans = await context.store.rows('plans', { enabled: 1 });
  const receipts = [...(await invoiceFlows(frame, open, delayOf)), ...(await workFlows(frame, toBill, delayOf))];
  const flows = [
    ...(await lessCredit(frame, receipts)),
    ...(await debtFlows(frame)),
    ...(await awaitedFlows(frame, ahead)),
    ...(await planFlows(frame, plans)),
  ];
  return [...flows, ...(await returnFlows(frame, plans, flows))];
}

export async function forecastReport(
  context: Context,
  { week, items, weeks: count = Math.max(USUAL_WEEKS, week ?? 0) }: Parsed<'reports.forecast'>,
): Promise<Output<'reports.forecast'>> {
  const { today } = context;
  if (week && week > count) throw invalidField('week', validationText.above({ max: count }));
  const periods = weeksFrom(today, count);
  const whole = { start: today, end: periods.at(-1)?.end ?? today };
  const home = await loadHome(context);
  const frame: Frame = { context, home, end: whole.end, expectedIn: expectedDays(today) };
  const bank = await bankBalance(context, home);
  const booked = bank.ahead
    .filter(({ transfer_id }) => transfer_id === null)
    .map(({ id, date, minor }): Flow => ({ kind: 'booked', id, date, minor, vatMinor: 0 }));
  const flows = [...booked, ...(await flowsOf(frame))].filter(({ minor }) => minor !== 0);
  const late = flows.filter(({ kind, date }) => kind === 'invoice' && date === today);
  if (late.length > 0) {
    const amount = showAmount(sumOf(late, 'minor'), home.currency);
    context.notify('expected-today', forecastText.expectedToday({ count: late.length, amount }));
  }
  const { weeks, lowest } = playWeeks({ date: today, minor: bank.minor }, periods, flows);
  const listed = week ? periods[week - 1] : items && whole;
  return {
    ...whole,
    currency: home.option,
    weeks: weeks.map(({ start, end, openingMinor, inMinor, outMinor, closingMinor }) => ({
      ...{ start, end, opening: home.major(openingMinor), in: home.major(inMinor) },
      ...{ out: home.major(outMinor), closing: home.major(closingMinor) },
    })),
    lowest: { date: lowest.date, balance: home.major(lowest.minor) },
    ...(week && { week }),
    ...(listed && {
      items: await presentFlows(
        frame,
        flows.filter(({ date }) => isWithin(date, listed)),
      ),
    }),
  };
}
