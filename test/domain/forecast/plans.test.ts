import { expect, test } from 'vitest';
import { nextOccurrence, occurrencesIn, plannedFlows } from '../../../src/domain/forecast/plans.ts';

const schedule = (fields) => ({ every: 'month', day: null, start: '2026-01-01', end: null, ...fields });
const plan = (fields = {}) => ({
  ...schedule({ day: 28, start: '2026-11-01' }),
  ...{ id: 1, name: 'Salaries', minor: -1000, vatRate: '0', categoryId: null, contactId: null, ...fields },
});
const paid = (date, minor, fields = {}) => ({
  date,
  dueDate: date,
  minor,
  categoryId: 9,
  contactId: null,
  wording: '',
  ...fields,
});
const left = (plans, actuals, today = '2026-12-10') =>
  plannedFlows(plans, actuals, today, '2027-01-31').map(({ id, date, minor }) => `${id} ${date} ${minor}`);
const november = paid('2026-11-28', -1000);

test.each([
  [{ day: 31 }, ['2027-01-31', '2027-02-28', '2027-03-31']],
  [{ start: '2027-01-20', day: 5 }, ['2027-02-05', '2027-03-05']],
  [{ start: '2020-02-15', every: 'quarter' }, ['2027-02-15']],
  [{ start: '2024-02-29', every: 'year' }, ['2027-02-28']],
  [{ start: '2020-01-06', every: 'week', end: '2027-01-11' }, ['2027-01-04', '2027-01-11']],
  [{ start: '2027-03-31', every: 'once' }, ['2027-03-31']],
  [{ start: '2026-12-31', every: 'once' }, []],
])('%j falls on %j in the first quarter of 2027', (fields, days) => {
  expect(occurrencesIn(schedule(fields), { start: '2027-01-01', end: '2027-03-31' })).toEqual(days);
});

test('the next occurrence may be years off, or never come', () => {
  expect(nextOccurrence(schedule({ start: '2031-05-04' }), '2026-12-01')).toBe('2031-05-04');
  expect(nextOccurrence(schedule({ end: '2026-11-30' }), '2026-12-01')).toBeNull();
});

test('one that is late is expected today, until the next is due', () => {
  expect(left([plan()], [])).toEqual(['1 2026-12-10 -1000', '1 2026-12-28 -1000', '1 2027-01-28 -1000']);
  expect(left([plan()], [], '2026-12-29')).toEqual(['1 2026-12-29 -1000', '1 2027-01-28 -1000']);
});

test('a small payment leaves the rest of a late one expected, and one of half of it does not', () => {
  const part = (minor) => [paid('2026-11-20', minor, { wording: 'Salaries' })];
  expect(left([plan()], part(-10))[0]).toBe('1 2026-12-10 -990');
  expect(left([plan()], part(-500))[0]).toBe('1 2026-12-28 -1000');
});

test('a late payment stands for the month before, and the next one for this month', () => {
  const late = paid('2026-12-02', -1000);
  expect(left([plan()], [late])).toEqual(['1 2026-12-28 -1000', '1 2027-01-28 -1000']);
  expect(left([plan()], [late, paid('2026-12-09', -1000)])).toEqual(['1 2027-01-28 -1000']);
});

test('what was paid before a plan began stands for none of it', () => {
  expect(left([plan({ start: '2026-12-01' })], [november])).toHaveLength(2);
});

test('it is known by its name, what has not come stays, and nearly all is all', () => {
  const part = paid('2026-12-09', -400, { wording: 'SALARIES, Léo' });
  expect(left([plan()], [november, part])[0]).toBe('1 2026-12-28 -600');
  expect(left([plan()], [november, part, { ...part, minor: -550 }])).toEqual(['1 2027-01-28 -1000']);
  expect(left([plan()], [november, { ...part, wording: 'Lunch' }])[0]).toBe('1 2026-12-28 -1000');
  expect(left([plan()], [november, { ...part, minor: 400 }])[0]).toBe('1 2026-12-28 -1000');
});

test('a bill stands for the occurrence between its date and its due date', () => {
  const rent = plan({ contactId: 4, start: '2026-12-01', day: 5 });
  const bill = paid('2026-12-08', -1030, { dueDate: '2027-01-07', contactId: 4 });
  expect(left([rent], [bill])).toEqual(['1 2026-12-10 -1000']);
  expect(left([rent], [{ ...bill, contactId: 5, minor: -1000 }])).toHaveLength(2);
});

test('one payment stands for one plan, the closest in amount', () => {
  const plans = [
    plan({ categoryId: 9, start: '2026-12-01' }),
    plan({ id: 2, categoryId: 9, start: '2026-12-01', minor: -90 }),
  ];
  expect(left(plans, [paid('2026-12-09', -95)])).toEqual([
    '1 2026-12-28 -1000',
    '1 2027-01-28 -1000',
    '2 2027-01-28 -90',
  ]);
});
