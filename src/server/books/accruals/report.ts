import type { Output, Parsed } from '../../../api/index.ts';
import type { Posting } from '../../../domain/books/journal.ts';
import type { Day } from '../../../domain/calendar.ts';
import { monthOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import { type Booking, bookingsOf } from '../../work/timesheets/bookings.ts';
import type { Chart } from '../journal/chart.ts';
import { readChart } from '../journal/chart.ts';
import { loadHome } from '../reports/home.ts';
import type { Accrual } from './accrual.ts';
import { bookedLater, unreceived } from './purchases.ts';
import { ahead, invoicedLater, unbilled } from './sales.ts';

type Report = Output<'reports.accruals'>;

function upTo(day: Day, booking: Booking): Booking {
  return { ...booking, booked: booking.booked.filter((one) => one.day <= day) };
}

function postingsOf(chart: Chart, { kind, categoryId, netMinor, vatMinor }: Accrual): Posting[] {
  const { accounts } = chart;
  const result = chart.category(categoryId, kind === 'unreceived' ? accounts.subcontracting : accounts.sales);
  const [balance, vat, sign] = (
    {
      unbilled: [accounts.toInvoice, accounts.vatToInvoice, 1],
      unreceived: [accounts.billsToCome, accounts.vatToCome, -1],
      ahead: [accounts.billedAhead, accounts.vatToInvoice, -1],
    } as const
  )[kind];
  return [
    { account: balance, amountMinor: sign * (netMinor + vatMinor) },
    { account: result, amountMinor: -sign * netMinor },
    { account: vat, amountMinor: -sign * vatMinor },
  ];
}

export async function accrualsReport(context: Context, input: Parsed<'reports.accruals'>): Promise<Report> {
  const { asOf = context.today } = input;
  const [home, chart] = [await loadHome(context), await readChart(context)];
  const bookings = (await bookingsOf(context, { until: monthOf(asOf), inDetail: [monthOf(asOf)] })).map((booking) =>
    upTo(asOf, booking),
  );
  const earned = await unbilled(context, home, asOf, bookings);
  const all = [
    ...earned,
    ...(await invoicedLater(context, home, asOf, earned)),
    ...(await unreceived(context, home, asOf, bookings)),
    ...(await bookedLater(context, home, asOf)),
    ...(await ahead(context, home, asOf)),
  ];
  const accruals = [...groupBy(all, ({ kind, reference }) => `${kind} ${reference.noun} ${reference.value}`).values()]
    .map((own) => ({ ...own[0], netMinor: sumOf(own, 'netMinor'), vatMinor: sumOf(own, 'vatMinor') }))
    .filter(({ netMinor }) => netMinor !== 0);
  const entries = [...groupBy(accruals, ({ kind }) => kind)].flatMap(([kind, own]) =>
    [
      ...groupBy(
        own.flatMap((one) => postingsOf(chart, one)),
        ({ account }) => account.code,
      ).values(),
    ]
      .map((postings) => ({ account: postings[0].account, minor: sumOf(postings, 'amountMinor') }))
      .filter(({ minor }) => minor !== 0)
      .sort((a, b) => Math.sign(b.minor) - Math.sign(a.minor))
      .map(({ account, minor }) => ({
        kind,
        account: account.code,
        name: account.name,
        debit: home.major(Math.max(minor, 0)),
        credit: home.major(Math.max(-minor, 0)),
      })),
  );
  const rows = accruals.map(async ({ kind, contactId, reference, netMinor, vatMinor }) => ({
    ...{ kind, reference, net: home.major(netMinor), vat: home.major(vatMinor) },
    party: await optionOf(context, 'contacts', contactId),
  }));
  return { asOf, currency: home.option, rows: await Promise.all(rows), entries };
}
