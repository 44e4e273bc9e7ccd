import { afterAll, beforeAll, expect, test } from 'vitest';
import { drawReport } from '../../../commands/output/draw-report.ts';
import { english } from '../../../src/i18n/text.ts';
import { incomeView } from '../../../src/resources/books/reports/cash.ts';
import { openBooks } from '../../server/books/reports/books.ts';
import { commandHome } from '../../support/command.ts';
import { audit, rowsOf, setUpBooks } from '../books.ts';

const cli = commandHome();
afterAll(cli.close);
beforeAll(async () => {
  await setUpBooks(cli);
  await cli.ok(`invoice create ${audit}`);
  await cli.ok('invoice mark-sent 1');
  await cli.ok('invoice pay 1 --amount 1200');
});

test('a report prints plain rows, CSV with a header, or the API’s answer', async () => {
  expect(rowsOf(await cli.ok('report profit --from 2026-11 --to 2026-12')).at(-1)).toEqual([
    'profit',
    'total',
    '0.00',
    '1200.00',
    '1200.00',
  ]);
  expect(await cli.ok('report vat --year 2026 --csv')).toMatch(
    /^section,line,rate,base,vat\ncollected,S,20,1000.00,200.00\n/,
  );
  expect((await cli.json('report aged --as-of 2027-01')).totals).toMatchObject({ days1To30: 2040, total: 2040 });
  expect(await cli.ok('report margin --by supplier --csv')).toMatch(/^supplier,owed,paid,outstanding\n/);
});

test('a wrong period names its flag', async () => {
  expect(await cli.run('report income --from 2026-12 --to 2026-01')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--to'),
  });
});

test('a piped dashboard names each line', async () => {
  const rows = rowsOf(await cli.ok('dashboard'));
  expect(rows).toContainEqual(['revenue', '1200.00']);
  expect(rows).toContainEqual(['unpaid', '1', '0', 'INV-00001', 'Lumen SAS', '2027-01-15', '2040.00']);
});

test('a narrow terminal still gets every month', async () => {
  const firm = await openBooks();
  await firm.receive(await firm.sell('2026-07-01', 100000), '2026-07-02', 120000);
  const formats = { t: english, globals: await firm.call('session.globals') };
  const drawn = drawReport(incomeView(await firm.call('reports.income')), formats, { columns: 80, colors: false });
  expect(
    drawn
      .split('\n')
      .slice(1)
      .join()
      .match(/\w{3} 2026/g),
  ).toHaveLength(12);
  expect(Math.max(...drawn.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
});
