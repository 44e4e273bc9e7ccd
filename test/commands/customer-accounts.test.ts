import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../support/command.ts';
import { rowsOf, setUpBooks } from './books.ts';

const cli = commandHome();
const outbox = join(cli.home, 'outbox');

beforeAll(async () => {
  await setUpBooks(cli);
  await cli.ok(`settings set mail url=file://${outbox}`);
  const id = await cli.ok(
    "invoice create --customer lumen --date 2026-09-02 --due-date 2026-10-17 --line 'name=Work;price=10000;tax=20%'",
  );
  await cli.ok(`invoice mark-sent ${id}`);
});
afterAll(cli.close);

test('a rehearsal sends nothing, and a second run sends nothing more', async () => {
  const [row] = rowsOf(await cli.ok('customer remind --dry-run --interest 12.15%'));
  expect(row.slice(1, 9)).toEqual([
    'Lumen SAS',
    'ap@lumen.example',
    '1',
    'INV-00001',
    '12000.00',
    '179.75',
    '40.00',
    'EUR',
  ]);
  expect(await cli.json('customer remind')).toMatchObject([{ sent: true, step: 1 }]);
  expect(await cli.json('customer remind --overdue')).toEqual([]);
  expect(await cli.json('customer remind lumen')).toMatchObject({ sent: false });
  expect(readdirSync(outbox)).toHaveLength(1);
});

test('money on account shows on the statement, in every form', async () => {
  await cli.ok('revenue create --customer lumen --amount 5000 --on-account');
  expect((await cli.json('customer view lumen')).credit).toMatchObject([{ amount: 5000 }]);
  expect((await cli.json('invoice apply INV-00001 --amount 3000')).amountDue).toBe(9000);
  expect((await cli.ok('customer statement lumen --from 2026-10 --csv')).split(/\r?\n/)).toEqual([
    expect.stringContaining('date,kind,number,description,duedate,debit,credit,balance,currency'),
    '2026-10-01,opening,,Opening balance,,,,12000.00,EUR',
    '2026-12-01,on-account,,Payment on account,,,5000.00,7000.00,EUR',
    '2026-12-01,closing,,Closing balance,,,,7000.00,EUR',
  ]);
  expect(await cli.ok(`customer statement lumen --out ${cli.home}`)).toBe(join(cli.home, 'CUS-00001-2026-12-01.pdf'));
});

test('a piped reminder prints its customer’s id', async () => {
  expect(await cli.ok('customer remind lumen --step 3')).toBe(String((await cli.json('customer view lumen')).id));
});

test('a contact that lacks details is refused with the way out', async () => {
  const { stderr } = await cli.run('vendor create --company Nimbus');
  expect(stderr).toMatch(/--website.*required[\s\S]*comptoir settings set contacts strict-contacts=off/);
});
