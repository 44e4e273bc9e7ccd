import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../src/domain/calendar.ts';
import { exact, roundToMinor, sum } from '../../../src/domain/money.ts';
import { scheduledBillables } from '../../../src/domain/sales/billables.ts';
import { offersOf } from '../../../src/domain/sales/quote-lines.ts';
import { frequencies } from '../../../src/domain/work/services.ts';

const monthly = { id: 1, kind: 'recurring', unit: 'day', every: 'month', ahead: false, quantity: '12' };
const prices = { salePrice: '4000', purchasePrice: '3000', changes: [] };
const change = (from, salePrice) => ({ from, salePrice, purchasePrice: '1' });
const dealOf = (service, start, end) => {
  return { period: { start, end }, decimals: 2, services: [service], milestones: [], billed: [] };
};

function linesOf(own, start = '2027-01-01', end = '2027-12-31') {
  const service = { ...monthly, ...prices, ...own };
  return offersOf(dealOf(service, start, end), service);
}

const figures = (offers) => offers.map(({ quantity, price }) => `${quantity} × ${price}`);

test('a recurring service takes one line, unless a part period or a new rate changes its sum', () => {
  expect(figures(linesOf({}))).toEqual(['12 × 4000']);
  expect(figures(linesOf({}, '2026-10-16', '2027-10-15'))).toEqual(['12 × 4000']);
  expect(figures(linesOf({ quantity: '3' }, '2026-10-16', '2026-12-31'))).toEqual(['1 × 2064.52', '2 × 4000']);
  expect(figures(linesOf({ changes: [change('2027-07-01', '4200')] }))).toEqual(['6 × 4000', '6 × 4200']);
});

test('time shows the sale prices that change while it runs, and nothing if it sells at 0', () => {
  const time = { kind: 'time', every: null };
  const changes = [change('2027-03-01', '4000'), change('2027-07-01', '4200'), change('2028-01-01', '4400')];
  expect(linesOf({ ...time, changes })[0].laterRates).toEqual([{ from: '2027-07-01', price: '4200' }]);
  expect(linesOf({ ...time, salePrice: '0' })).toEqual([]);
});

test('whatever its dates and rates, a recurring service is quoted at what it will bill', () => {
  const upTo = (max) => fc.integer({ min: 0, max });
  const price = upTo(1_000_000).map((cents) => String(cents / 100));
  const terms = fc.record({
    every: fc.constantFrom(...frequencies),
    quantity: upTo(30).map((count) => `${count + 1}`),
    salePrice: price,
  });
  const later = fc.uniqueArray(fc.tuple(upTo(900), price), { maxLength: 3, selector: ([at]) => at });
  const holds = fc.property(upTo(365), upTo(900), terms, later, (first, days, own, rates) => {
    const start = addDays('2026-01-01', first);
    const changes = rates.sort(([a], [b]) => a - b).map(([at, salePrice]) => change(addDays(start, at), salePrice));
    const service = { ...monthly, ...prices, ...own, changes };
    const deal = dealOf(service, start, addDays(start, days));
    const quoted = offersOf(deal, service).map((line) => roundToMinor(exact(line.price).times(line.quantity), 2));
    expect(sum(quoted)).toBe(sum(scheduledBillables(deal).map(({ netMinor }) => netMinor)));
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});
