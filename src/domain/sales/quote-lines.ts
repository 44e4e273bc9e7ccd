import { addDays, type Day, type Period } from '../calendar.ts';
import { type Decimal, type Minor, product, sum } from '../money.ts';
import { milestoneShares } from '../work/milestones.ts';
import { calendarPeriodOf } from '../work/recurrence.ts';
import { pricesOn, type Service } from '../work/services.ts';
import { type Deal, fixedPriceOf, scheduledBillables } from './billables.ts';

/** A service as the customer is offered it. It holds no purchase price. */
export interface Offer extends Pick<Service, 'kind' | 'unit' | 'every' | 'ahead' | 'quantity'> {
  readonly price: Decimal;
  /** Set where a recurring service takes several lines, each for some of its days. */
  readonly covers: Period | null;
  /** Less than a calendar period, so that its price is pro rata. */
  readonly isPart: boolean;
  /** The rates of time that come after its first. */
  readonly laterRates: readonly { readonly from: Day; readonly price: Decimal }[];
}

function asOrdered(service: Service, { start }: Period): Offer {
  const { kind, unit, every, ahead, quantity } = service;
  const price = pricesOn(service, start).salePrice;
  return { kind, unit, every, ahead, quantity, price, covers: null, isPart: false, laterRates: [] };
}

/** Time that sells at 0 throughout is a cost, which no invoice shows either. */
function timeOffers(service: Service, period: Period): Offer[] {
  const first = asOrdered(service, period);
  const laterRates = service.changes
    .filter(({ from }) => from > period.start && from <= period.end)
    .map(({ from, salePrice }) => ({ from, price: salePrice }))
    .filter(({ price }, index, rates) => price !== (rates[index - 1] ?? first).price);
  return first.price === '0' && laterRates.length === 0 ? [] : [{ ...first, laterRates }];
}

/** One line, unless part periods or changes of rate make its invoices add up to something else. */
function recurringOffers(deal: Deal, service: Service): Offer[] {
  const whole = asOrdered(service, deal.period);
  const billables = scheduledBillables({ ...deal, services: [service], billed: [] });
  const isOnePrice = billables.every(
    ({ covers }) => !covers || pricesOn(service, covers.start).salePrice === whole.price,
  );
  const orderedMinor = product(whole.price, whole.quantity, deal.decimals);
  if (isOnePrice && orderedMinor === sum(billables.map(({ netMinor }) => netMinor))) return [whole];
  const offers: Offer[] = [];
  for (const { covers, price } of billables) {
    if (!covers || !service.every) continue;
    const { start, end } = calendarPeriodOf(covers.start, service.every);
    const isPart = covers.start !== start || covers.end !== end;
    const last = offers.at(-1);
    if (last?.covers && !isPart && !last.isPart && last.price === price && addDays(last.covers.end, 1) === start) {
      const quantity = String(Number(last.quantity) + 1);
      offers[offers.length - 1] = { ...last, quantity, covers: { start: last.covers.start, end } };
    } else offers.push({ ...whole, quantity: '1', price, covers, isPart });
  }
  return offers;
}

/** The lines that a service takes on a quote. They add up to what it bills, if all its time is worked at the first rate. */
export function offersOf(deal: Deal, service: Service): Offer[] {
  if (service.kind === 'time') return timeOffers(service, deal.period);
  return service.kind === 'fixed' ? [asOrdered(service, deal.period)] : recurringOffers(deal, service);
}

/** Each milestone's part of all the fixed prices, before tax. */
export function milestoneAmounts({ services, milestones, decimals }: Deal): Minor[] {
  const shares = services
    .filter(({ kind }) => kind === 'fixed')
    .map((service) => milestoneShares(fixedPriceOf(service, decimals), milestones));
  return milestones.map((_, index) => sum(shares.map((own) => own[index] ?? 0)));
}
