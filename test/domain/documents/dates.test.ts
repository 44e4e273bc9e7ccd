import { expect, test } from 'vitest';
import { checkedDates } from '../../../src/domain/documents/dates.ts';

const dates = { issue_date: '2026-12-01', due_date: '2026-12-01', service_start: null, service_end: null };

test('a document may be due on its own day, with a period of one day or with none', () => {
  const oneDay = { ...dates, service_start: '2026-11-30', service_end: '2026-11-30' };
  expect([checkedDates(dates), checkedDates(oneDay)]).toEqual([dates, oneDay]);
});

test.each([
  ['duedate', { due_date: '2026-11-30' }],
  ['serviceEnd', { service_start: '2026-11-01' }],
  ['serviceStart', { service_end: '2026-11-30' }],
  ['serviceEnd', { service_start: '2026-11-02', service_end: '2026-11-01' }],
])('%s is refused for %o', (field, changes) => {
  expect(() => checkedDates({ ...dates, ...changes })).toThrow(
    expect.objectContaining({ status: 400, errors: { [field]: expect.anything() } }),
  );
});
