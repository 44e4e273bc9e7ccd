import fc from 'fast-check';
import { expect, test } from 'vitest';
import { workingDays } from '../../../src/domain/calendar.ts';
import { sum } from '../../../src/domain/money.ts';
import {
  awaitsWord,
  costOf,
  dueBillables,
  remainingBillables,
  scheduledBillables,
  timeBillables,
} from '../../../src/domain/sales/billables.ts';
import { billedAmounts } from '../../../src/domain/sales/billed-amounts.ts';
import { periodsToCover } from '../../../src/domain/work/recurrence.ts';

const service = (more) => ({
  id: 1,
  kind: 'time',
  unit: 'day',
  quantity: '1',
  every: null,
  ahead: false,
  salePrice: '650',
  purchasePrice: '500',
  changes: [],
  ...more,
});
const retainer = (more) => service({ kind: 'recurring', every: 'month', quantity: '12', salePrice: '4000', ...more });
const deal = (services, more) => ({
  period: { start: '2026-10-16', end: '2027-10-15' },
  decimals: 2,
  services,
  milestones: [],
  billed: [],
  ...more,
});
const milestone = (id, percent, date = null, reachedOn = null) => ({ id, percent, date, reachedOn });
const asBilled = (billable) => ({ ...billable, billedMinor: billable.netMinor });
const nets = (billables) => billables.map(({ netMinor }) => netMinor);

const november = workingDays('2026-11', new Set(['2026-11-11'])).map((day) => ({ day, micro: 1_000_000 }));
const timesheet = { id: 1, month: '2026-11' };

test('a month at two rates makes a billable for each, and costs each day at its own price', () => {
  const raised = service({ changes: [{ from: '2026-11-16', salePrice: '700', purchasePrice: '550' }] });
  expect(timeBillables(raised, timesheet, november, 2)).toMatchObject([
    { quantity: '9', price: '650', covers: { start: '2026-11-01', end: '2026-11-15' } },
    { quantity: '11', price: '700', covers: { start: '2026-11-16', end: '2026-11-30' } },
  ]);
  expect(costOf(raised, november, 2)).toBe((9 * 500 + 11 * 550) * 100);
});

test('a change of the purchase price alone splits no line', () => {
  const dearer = service({ changes: [{ from: '2026-11-16', salePrice: '650', purchasePrice: '550' }] });
  expect(nets(timeBillables(dearer, timesheet, november, 2))).toEqual([1_300_000]);
});

test.each([{ salePrice: '0' }, { kind: 'fixed' }, { kind: 'recurring', every: 'month' }])(
  'time on %o is only a cost',
  (more) => {
    expect(timeBillables(service(more), timesheet, november, 2)).toEqual([]);
    expect(costOf(service(more), november, 2)).toBe(1_000_000);
  },
);

test('a part period is pro rata by calendar days, at both ends', () => {
  expect(nets(dueBillables(deal([retainer()]), '2026-10'))).toEqual([206_452]);
  expect(nets(scheduledBillables(deal([retainer()])))).toEqual([206_452, ...Array(11).fill(400_000), 193_548]);
});

test('a quarter is due in its last month, or ahead in its first', () => {
  const due = (ahead, month) =>
    nets(dueBillables(deal([retainer({ every: 'quarter', quantity: '4', salePrice: '9200', ahead })]), month));
  expect([due(false, '2026-11'), due(false, '2026-12')]).toEqual([[], [770_000]]);
  expect([due(true, '2026-09'), due(true, '2026-10'), due(true, '2027-01')]).toEqual([
    [],
    [770_000],
    [770_000, 920_000],
  ]);
});

test('a service stops after its number of periods', () => {
  const covers = scheduledBillables(deal([retainer({ quantity: '2' })])).map(({ covers }) => covers.end);
  expect(covers).toEqual(['2026-10-31', '2026-11-30', '2026-12-15']);
});

test('the rest of a period is billed once its agreement is extended', () => {
  const period = { start: '2026-11-01', end: '2026-11-15' };
  const billed = scheduledBillables(deal([retainer()], { period })).map(asBilled);
  const extended = deal([retainer()], { period: { ...period, end: '2027-10-31' }, billed });
  expect(dueBillables(extended, '2026-11')).toMatchObject([{ covers: { start: '2026-11-16' }, netMinor: 200_000 }]);
});

test.each([
  ['2026-10-16', '2027-10-15', 'month', 12],
  ['2026-10-16', '2027-10-16', 'month', 13],
  ['2026-10-16', '2026-12-31', 'month', 3],
  ['2026-01-31', '2026-02-28', 'month', 1],
  ['2026-01-01', '2026-01-01', 'year', 1],
  ['2026-01-01', '2026-12-31', 'quarter', 4],
])('%s to %s, every %s, takes %i', (start, end, every, count) => {
  expect(periodsToCover({ start, end }, every)).toBe(count);
});

test('milestones fall due on their date or once reached, and the last takes the rounding', () => {
  const fixed = [service({ kind: 'fixed', salePrice: '100.01' })];
  const milestones = [
    milestone(1, '33.33', '2026-11-15'),
    milestone(2, '33.33', null, '2027-01-04'),
    milestone(3, '33.34'),
  ];
  const due = (month) => nets(dueBillables(deal(fixed, { milestones }), month));
  expect([due('2026-10'), due('2026-11'), due('2026-12')]).toEqual([[], [3333], [3333, 3333]]);
  expect(nets(remainingBillables(deal(fixed, { milestones }), '2026-12-01'))).toEqual([3333, 3333, 3335]);
});

test('what is left of a fixed price always makes it up, whatever was billed and credited', () => {
  const percents = fc.uniqueArray(fc.integer({ min: 1, max: 9999 }), { maxLength: 5 }).map((cuts) => {
    const ends = [...cuts.sort((a, b) => a - b), 10_000];
    return ends.map((end, index) => milestone(index + 1, String((end - (ends[index - 1] ?? 0)) / 100)));
  });
  const property = fc.property(
    fc.integer({ min: 100, max: 1e9 }),
    percents,
    fc.array(fc.nat()),
    (cents, milestones, moves) => {
      const open = deal([service({ kind: 'fixed', salePrice: String(cents / 100) })], { milestones });
      for (const move of moves) {
        const [left, index] = [scheduledBillables(open), move >> 2];
        const billed = open.billed[index % open.billed.length];
        if (move % 4 < 2 && left.length > 0) open.billed.push(asBilled(left[index % left.length]));
        else if (move % 4 === 2 && billed) billed.billedMinor -= billed.billedMinor >> 1;
        else open.billed = open.billed.filter((other) => other !== billed);
        const standing = sum(open.billed.map(({ billedMinor }) => billedMinor));
        expect(standing + sum(nets(scheduledBillables(open)))).toBe(cents);
      }
    },
  );
  fc.assert(property, { seed: 14 });
});

const line = (name, detail, netMinor, isFixed = false) => ({ name, detail, netMinor, isFixed });
const [ana, bob, design] = [line('Dev', 'Ana', 1000), line('Dev', 'Bob', 3000), line('Site', 'Design', 6000, true)];

test.each([
  ['as generated', { lines: [ana, bob, design] }, [1000, 3000, 6000]],
  ['with one line credited', { lines: [ana, bob, design], credited: [line('Dev', 'Bob', 500)] }, [1000, 2500, 6000]],
  ['with a gesture', { lines: [ana, bob, design], credited: [line('Gesture', '', 100)] }, [990, 2970, 5940]],
  ['with a discount', { lines: [ana, bob, design], discountMinor: 1000 }, [900, 2700, 5400]],
  ['with an extra', { lines: [ana, bob, design, line('Travel', '', 400)] }, [1100, 3300, 6000]],
  ['with a line replaced', { lines: [ana, bob, line('Web site', '', 5000)] }, [1000, 3000, 5000]],
  ['with a line removed', { lines: [ana, design] }, [1000, 0, 6000]],
])('what an invoice really bills, %s', (_, invoiced, billed) => {
  expect(billedAmounts([ana, bob, design], { credited: [], discountMinor: 0, ...invoiced })).toEqual(billed);
});

test('a fixed price with no milestone falls due at its end, and what was credited or typed never does', () => {
  const audit = deal([service({ kind: 'fixed', salePrice: '12000' })]);
  expect(dueBillables(audit, '2027-09')).toEqual([]);
  const [whole] = dueBillables(audit, '2027-10');
  expect(whole).toMatchObject({ kind: 'balance', due: '2027-10-15', netMinor: 1_200_000 });
  const billed = { ...audit, billed: [asBilled(whole)] };
  expect([audit, billed].map(awaitsWord)).toEqual([false, false]);
  const credited = { ...audit, billed: [{ ...whole, billedMinor: 1_000_000 }] };
  const typed = { ...audit, isBilledByHand: true };
  const unreached = { ...audit, milestones: [milestone(1, '100')] };
  expect([credited, typed, unreached].map(awaitsWord)).toEqual([true, true, true]);
  for (const one of [billed, credited, typed, unreached]) expect(dueBillables(one, '2028-01')).toEqual([]);
});
