import type { Agreement } from '../../../api/areas/work/agreements.ts';
import type { Input } from '../../../api/index.ts';
import { type Day, dayIn, dayOfMonthOf, periodOf, weekdayOf } from '../../../domain/calendar.ts';
import { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import { sampleText as words } from '../../../i18n/admin/sample.ts';
import { invoiceLot, lotsOf } from '../../books/month/lots.ts';
import { recruits } from './cast.ts';
import { hire } from './opening.ts';
import type { Stage } from './stage.ts';
import { officeDays } from './year.ts';

const THURSDAY = 3;
const BEFFROI_MISSION = 2;

type Offer = Omit<Input<'agreements.create'>, 'inHouse'>;
type Entry = NonNullable<Input<'timesheets.create'>['entries']>[number];

/** It is made two months ago, and answered ten days later. */
function quote(stage: Stage, offer: Offer): Promise<Agreement> {
  const fields = { ...offer, inHouse: true, status: AgreementStatus.draft };
  return stage.call(dayIn(stage.monthAt(-2), 12), 'agreements.create', fields);
}

function dayOfAnswer(stage: Stage): Day {
  return dayIn(stage.monthAt(-2), 22);
}

async function win(stage: Stage, offer: Offer): Promise<Agreement> {
  const { id } = await quote(stage, offer);
  return stage.call(dayOfAnswer(stage), 'quotes.accept', { id, orderNumber: `PO-${stage.between(1000, 9999)}` });
}

function booked(service: string, days: readonly Day[], each = 1): Entry[] {
  return days.map((day) => ({ service, dayOfMonth: dayOfMonthOf(day), day: each }));
}

async function approveLastMonth(stage: Stage, customer: string, consultant: string, entries: Entry[]): Promise<void> {
  const month = stage.monthAt(-1);
  const timesheet = { customer, month, status: TimesheetStatus.sent, entries };
  const { id } = await stage.call(periodOf(month).end, 'timesheets.create', timesheet, consultant);
  await stage.call(dayIn(stage.monthAt(0), 1), 'timesheets.approve', { id }, 'bastien');
}

/** Two consultants on one order, ready to bill. Twelve hours of overtime for ten ordered are the board's one finding. */
async function team(stage: Stage): Promise<void> {
  const { t } = stage;
  const [lead, developer, overtime] = [t(words.techLead), t(words.developer), t(words.overtime)];
  const month = stage.monthAt(-1);
  const { start } = periodOf(month);
  await hire(stage, dayOfAnswer(stage), recruits);
  const { id } = await win(stage, {
    customer: 'ondine',
    customerCategory: 'SALES',
    start,
    end: periodOf(stage.monthAt(4)).end,
    services: [
      { name: lead, quantity: 130, salePrice: 820, purchasePrice: 430, consultant: 'salome' },
      { name: developer, quantity: 130, salePrice: 550, purchasePrice: 310, consultant: 'hugo' },
      { name: overtime, unit: 'hour', quantity: 10, salePrice: 95, purchasePrice: 55, consultant: 'hugo' },
    ],
  });
  await stage.call(start, 'agreements.changeRate', { id, service: developer, from: dayIn(month, 16), salePrice: 600 });
  const days = officeDays(month);
  await approveLastMonth(stage, 'ondine', 'salome', booked(lead, days.slice(0, -2)));
  await approveLastMonth(stage, 'ondine', 'hugo', [...booked(developer, days), ...booked(overtime, days.slice(-4), 3)]);
  const advance = { customer: 'ondine', onAccount: true, amount: 6000, reference: transferReference(stage) };
  await stage.call(stage.today, 'revenues.create', advance, 'bastien');
}

function transferReference(stage: Stage): string {
  return `VIR ${stage.between(100_000, 999_999)}`;
}

/** Its deposit and its first milestone are invoiced today, so that the numbers stay in the order of their dates. */
async function fixedPrice(stage: Stage): Promise<void> {
  const { t, today } = stage;
  const month = stage.monthAt(-1);
  const { start, end } = periodOf(month);
  const name = t(words.portal);
  const { id, number } = await win(stage, {
    customer: 'heron',
    customerCategory: 'FIXED',
    terms: '30',
    start,
    end: periodOf(stage.monthAt(2)).end,
    services: [{ name, kind: 'fixed', salePrice: 30_000, purchasePrice: 360, consultant: 'maelle' }],
    milestones: [
      { name: t(words.design), percent: 40, date: end },
      { name: t(words.delivery), percent: 60 },
    ],
  });
  const freeDays = officeDays(month).filter((day) => weekdayOf(day) >= THURSDAY);
  await approveLastMonth(stage, 'heron', 'maelle', booked(name, freeDays));

  const deposit = await stage.call(today, 'agreements.deposit', { id, percent: 30 }, 'bastien');
  await stage.call(today, 'invoices.markSent', { id: deposit.id }, 'bastien');
  await stage.call(today, 'revenues.create', { invoice: deposit.id, reference: transferReference(stage) }, 'bastien');
  // `month.bill` opens transactions of its own, so this takes its steps.
  const context = await stage.contextOn(today, 'bastien');
  for (const lot of await lotsOf(context, { month, agreement: number })) {
    const made = await invoiceLot(context, lot, { month });
    if (made) await stage.call(today, 'invoices.markSent', { id: made.invoice.id }, 'bastien');
  }
}

/** It starts in the middle of last month, so its first period is pro rata. */
async function subscription(stage: Stage): Promise<void> {
  const service = { name: stage.t(words.support), salePrice: 1800, customerTax: '20%' };
  await win(stage, {
    customer: 'beffroi',
    customerCategory: 'SALES',
    start: dayIn(stage.monthAt(-1), 16),
    end: dayIn(stage.monthAt(11), 15),
    services: [{ ...service, kind: 'recurring', every: 'month' }],
  });
}

async function declinedQuote(stage: Stage): Promise<void> {
  const { id } = await quote(stage, {
    customer: 'eole',
    customerCategory: 'FIXED',
    start: dayIn(stage.monthAt(0), 1),
    end: periodOf(stage.monthAt(3)).end,
    services: [{ name: stage.t(words.migration), kind: 'fixed', salePrice: 45_000, customerTax: '20%' }],
  });
  await stage.call(dayOfAnswer(stage), 'quotes.decline', { id, reason: stage.t(words.budgetFrozen) });
}

/** The extension that Inès asks for in the mailbox. */
async function openQuote(stage: Stage): Promise<void> {
  const { today } = stage;
  const end = periodOf(stage.monthAt(9)).end;
  const { id, services } = await stage.call(today, 'agreements.renew', { id: BEFFROI_MISSION, end });
  await stage.call(today, 'agreements.update', {
    id,
    quoteText: stage.t(words.extension),
    services: services.map((service) => ({ id: service.id, quantity: 100 })),
  });
}

/** One deal of each kind, and two quotes that are not deals. */
export async function playDeals(stage: Stage): Promise<void> {
  for (const play of [team, fixedPrice, subscription, declinedQuote, openQuote]) await play(stage);
}
