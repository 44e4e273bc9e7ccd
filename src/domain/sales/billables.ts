import {
  addDays,
  addMonths,
  type Day,
  daysBetween,
  earliest,
  type Month,
  monthOf,
  type Period,
  periodOf,
} from '../calendar.ts';
import { groupBy } from '../group-by.ts';
import { type Decimal, decimal, fromMicro, type Minor, product, sum, toFixed } from '../money.ts';
import { type Milestone, milestoneShares } from '../work/milestones.ts';
import { calendarPeriodOf, cutAt, runOf, without } from '../work/recurrence.ts';
import { pricesOn, type Service } from '../work/services.ts';

/** `whole` is a time service billed by its quantity, `balance` what no milestone has left of a fixed price, and `claim` an expense to rebill. */
export type BillableKind = 'time' | 'milestone' | 'period' | 'whole' | 'balance' | 'claim';

/** One invoice line's worth of what an agreement earns. */
export interface Billable {
  readonly kind: BillableKind;
  readonly serviceId: number;
  readonly timesheetId: number | null;
  readonly milestoneId: number | null;
  readonly claimId?: number;
  /** The days that it pays for. */
  readonly covers: Period | null;
  /** When it is earned. Null for what waits for a person's word. */
  readonly due: Day | null;
  readonly quantity: Decimal;
  readonly price: Decimal;
  readonly netMinor: Minor;
}

/** A billable that is on an invoice, with what was really invoiced for it, after edits, discounts and credit notes. */
export interface Billed extends Pick<Billable, 'kind' | 'milestoneId' | 'covers'> {
  readonly serviceId: number | null;
  readonly billedMinor: Minor;
}

/** What an agreement sells, and what stands billed of it. */
export interface Deal {
  readonly period: Period;
  readonly decimals: number;
  readonly services: readonly Service[];
  readonly milestones: readonly Milestone[];
  readonly billed: readonly Billed[];
  /** It has an invoice that was typed or imported, and so may be for anything. */
  readonly isBilledByHand?: boolean;
}

export interface Booked {
  readonly day: Day;
  /** In millionths of the service's unit. */
  readonly micro: number;
}

const unattached = { timesheetId: null, milestoneId: null, covers: null, due: null };

function priced(
  quantity: Decimal,
  price: Decimal,
  decimals: number,
): Pick<Billable, 'quantity' | 'price' | 'netMinor'> {
  return { quantity, price, netMinor: product(price, quantity, decimals) };
}

function lump(netMinor: Minor, decimals: number): Pick<Billable, 'quantity' | 'price' | 'netMinor'> {
  return { quantity: '1', price: decimal(toFixed(netMinor, decimals)), netMinor };
}

/** A span, cut wherever the service's sale price changes. */
function atOnePrice(service: Service, span: Period): Period[] {
  if (service.changes.length === 0) return [span];
  const changes = service.changes.filter(
    ({ from, salePrice }) => pricesOn(service, addDays(from, -1)).salePrice !== salePrice,
  );
  return cutAt(
    span,
    changes.map(({ from }) => from),
  );
}

/** Time on a fixed or recurring service is a cost, and so is time that sells at 0. */
export function isSold(service: Service, day: Day): boolean {
  return service.kind === 'time' && pricesOn(service, day).salePrice !== '0';
}

/** What a timesheet's bookings on one service earn: a billable for each price. */
export function timeBillables(
  service: Service,
  timesheet: { readonly id: number; readonly month: Month },
  booked: readonly Booked[],
  decimals: number,
): Billable[] {
  return atOnePrice(service, periodOf(timesheet.month)).flatMap((covers) => {
    const micro = sum(booked.filter(({ day }) => covers.start <= day && day <= covers.end).map(({ micro }) => micro));
    if (micro === 0 || !isSold(service, covers.start)) return [];
    const { quantity, price, netMinor } = priced(fromMicro(micro), pricesOn(service, covers.start).salePrice, decimals);
    return {
      kind: 'time',
      serviceId: service.id,
      timesheetId: timesheet.id,
      milestoneId: null,
      covers,
      due: covers.end,
      quantity,
      price,
      netMinor,
    };
  });
}

/** What bookings cost, at the purchase price of each one's day. */
export function costOf(service: Service, booked: readonly Booked[], decimals: number): Minor {
  const byPrice = groupBy(booked, ({ day }) => pricesOn(service, day).purchasePrice);
  return sum(
    [...byPrice].map(([price, own]) => priced(fromMicro(sum(own.map(({ micro }) => micro))), price, decimals).netMinor),
  );
}

/** An expense is rebilled at what it cost the firm, without the VAT that the firm recovers. It takes a service's tax. */
export function claimBillable(
  { id, date }: { readonly id: number; readonly date: Day },
  serviceId: number,
  netMinor: Minor,
  decimals: number,
): Billable {
  const covers = { start: date, end: date };
  return { ...unattached, kind: 'claim', claimId: id, serviceId, covers, due: date, ...lump(netMinor, decimals) };
}

function billedOf({ billed }: Deal, service: Service, ...kinds: BillableKind[]): Billed[] {
  return billed.filter(({ kind, serviceId }) => serviceId === service.id && kinds.includes(kind));
}

/** The periods that are not billed yet and fall due by `until`. A part of one is pro rata, by calendar days. */
function periodBillables(deal: Deal, service: Service, until: Day): Billable[] {
  const { every, ahead } = service;
  const run = every && runOf(deal.period, every, Number(service.quantity));
  if (!every || !run) return [];
  const billed = billedOf(deal, service, 'period').flatMap(({ covers }) => covers ?? []);
  const billables: Billable[] = [];
  for (const open of without(run, billed)) {
    for (let start = open.start; start <= open.end; ) {
      const whole = calendarPeriodOf(start, every);
      const end = earliest(whole.end, open.end);
      const due = ahead ? start : end;
      if (due > until) break;
      for (const covers of atOnePrice(service, { start, end })) {
        const { salePrice } = pricesOn(service, covers.start);
        const [days, ofDays] = [daysBetween(covers.start, covers.end) + 1, daysBetween(whole.start, whole.end) + 1];
        const netMinor = product(salePrice, days, deal.decimals, ofDays);
        if (netMinor !== 0)
          billables.push({
            ...unattached,
            kind: 'period',
            serviceId: service.id,
            covers,
            due,
            ...lump(netMinor, deal.decimals),
          });
      }
      if (end === open.end) break;
      start = addDays(end, 1);
    }
  }
  return billables;
}

export function fixedPriceOf(service: Service, decimals: number): Minor {
  return priced(service.quantity, service.salePrice, decimals).netMinor;
}

/**
 * A fixed price's milestones that are not billed yet, then any balance. Together they are exactly what is left of it.
 * With no milestone, it falls due at the agreement's end. What was credited or taken off an invoice may have been
 * given up, and what a typed invoice may hold could be billed twice: neither ever falls due by itself.
 */
function fixedBillables(deal: Deal, service: Service): Billable[] {
  const { milestones, decimals } = deal;
  const billed = billedOf(deal, service, 'milestone', 'balance');
  const priceMinor = fixedPriceOf(service, decimals);
  const shares = milestoneShares(priceMinor, milestones);
  // A rebate is a fixed price below zero.
  const within = (minor: Minor, left: Minor): Minor =>
    priceMinor < 0 ? Math.min(0, Math.max(minor, left)) : Math.max(0, Math.min(minor, left));
  const common = { ...unattached, serviceId: service.id };
  const billables: Billable[] = [];
  let leftMinor = priceMinor - sum(billed.map(({ billedMinor }) => billedMinor));
  for (const [index, { id, date, reachedOn }] of milestones.entries()) {
    if (billed.some(({ milestoneId }) => milestoneId === id)) continue;
    const netMinor = within(shares[index] ?? 0, leftMinor);
    leftMinor -= netMinor;
    billables.push({
      ...common,
      kind: 'milestone',
      milestoneId: id,
      due: reachedOn ?? date,
      ...lump(netMinor, decimals),
    });
  }
  const balance =
    milestones.length + billed.length === 0
      ? { ...priced(service.quantity, service.salePrice, decimals), due: deal.isBilledByHand ? null : deal.period.end }
      : lump(within(leftMinor, leftMinor), decimals);
  return [...billables, { ...common, kind: 'balance' as const, ...balance }].filter(({ netMinor }) => netMinor !== 0);
}

/** All that fixed and recurring services have left to bill, however far off. */
export function scheduledBillables(deal: Deal, until: Day = deal.period.end): Billable[] {
  return deal.services.flatMap((service) =>
    service.kind === 'fixed' ? fixedBillables(deal, service) : periodBillables(deal, service, until),
  );
}

/**
 * What they have earned by a month's end. A month is billed during the next, so a milestone that was declared
 * reached by then goes with it.
 */
export function dueBillables(deal: Deal, month: Month): Billable[] {
  const reached = new Set(deal.milestones.flatMap(({ id, reachedOn }) => (reachedOn ? id : [])));
  return scheduledBillables(deal, periodOf(month).end).filter(
    ({ due, milestoneId }) =>
      due !== null && monthOf(due) <= (milestoneId && reached.has(milestoneId) ? addMonths(month, 1) : month),
  );
}

/** Whether part of a fixed price is left that no month's run will bill. */
export function awaitsWord(deal: Deal): boolean {
  return deal.services.some(
    (service) => service.kind === 'fixed' && fixedBillables(deal, service).some(({ due }) => due === null),
  );
}

/** All that is left, for one invoice. Time that is billed by timesheets goes on being so. */
export function remainingBillables(deal: Deal, today: Day): Billable[] {
  const isTimeBilled = deal.billed.some(({ kind }) => kind === 'time' || kind === 'whole');
  const time = deal.services
    .filter((service) => !isTimeBilled && isSold(service, today))
    .map((service): Billable => {
      const amounts = priced(service.quantity, pricesOn(service, today).salePrice, deal.decimals);
      return { ...unattached, kind: 'whole', serviceId: service.id, covers: deal.period, ...amounts };
    });
  return [...time, ...scheduledBillables(deal)];
}

/** Unless a customer has everything grouped, an invoice is for one timesheet, one milestone, or the periods of one day. */
export function lotOf({
  kind,
  timesheetId,
  milestoneId,
  due,
}: Pick<Billable, 'kind' | 'timesheetId' | 'milestoneId' | 'due'>): string {
  return `${kind} ${timesheetId ?? milestoneId ?? due}`;
}

export interface Progress {
  readonly orderedMinor: Minor;
  readonly billedMinor: Minor;
  /** Below zero when more time was billed than ordered. What was credited of a period is not billed again. */
  readonly leftMinor: Minor;
}

/** Ordered time is worth what it was billed at, and today's price for the rest. */
function orderedTime(deal: Deal, service: Service, today: Day): Minor {
  const { salePrice } = pricesOn(service, today);
  const gaps = billedOf(deal, service, 'time').map(({ covers, billedMinor }) => {
    const then = pricesOn(service, covers?.start ?? today).salePrice;
    return then === '0' ? 0 : billedMinor - product(salePrice, billedMinor, 0, then);
  });
  return priced(service.quantity, salePrice, deal.decimals).netMinor + sum(gaps);
}

/** How far an agreement is billed, before tax. */
export function progressOf(deal: Deal, today: Day): Progress {
  const net = (billables: readonly Billable[]): Minor => sum(billables.map(({ netMinor }) => netMinor));
  const billedFor = (billed: readonly Billed[]): Minor => sum(billed.map(({ billedMinor }) => billedMinor));
  const timeMinor = sum(
    deal.services.filter(({ kind }) => kind === 'time').map((service) => orderedTime(deal, service, today)),
  );
  const isWhole = deal.billed.some(({ kind }) => kind === 'whole');
  const timeLeftMinor = isWhole ? 0 : timeMinor - billedFor(deal.billed.filter(({ kind }) => kind === 'time'));
  return {
    orderedMinor: timeMinor + net(scheduledBillables({ ...deal, billed: [] })),
    billedMinor: billedFor(deal.billed),
    leftMinor: timeLeftMinor + net(scheduledBillables(deal)),
  };
}
