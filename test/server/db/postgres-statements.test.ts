import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/server/db/database.ts';
import { PREPARED_PER_CONNECTION } from '../../../src/server/db/postgres-statements.ts';
import { openServer } from '../../../src/server/index.ts';
import { postgresUrl } from '../../support/database.ts';
import { openFirm, openFirmWithAgreement } from '../../support/firm.ts';
import { relayTo } from './relay.ts';

const kept = async ({ run }) => (await run('select name from pg_prepared_statements')).length;

async function anotherConnection(url) {
  const database = await openDatabase({ url });
  onTestFinished(() => database.close());
  return (work) => database.transaction('read', work);
}

describe.skipIf(!postgresUrl)('on PostgreSQL', () => {
  test('an invoice is created, issued, read and listed in a few round trips each', async () => {
    const firm = await openFirmWithAgreement();
    const relay = await relayTo(firm.options.database.url);
    const server = await openServer({ ...firm.options, database: { url: relay.url } });
    onTestFinished(() => server.close());
    const tripsOf = async (endpoint, input) => {
      relay.roundTrips = 0;
      const { status } = await server.dispatch({ endpoint, input, token: firm.token, language: 'en', dates: 'iso' });
      expect(status).toBeLessThan(300);
      return relay.roundTrips;
    };
    const services = [1, 2, 3].map((quantity) => ({ name: 'Days', quantity, price: 650, tax: 1 }));
    expect({
      create: await tripsOf('invoices.create', { customer: 'lumen', services }),
      issue: await tripsOf('invoices.markSent', { id: 1 }),
      get: await tripsOf('invoices.get', { id: 1 }),
      list: await tripsOf('invoices.list', {}),
    }).toEqual({ create: 10, issue: 8, get: 6, list: 7 });
  });

  test('a connection keeps only its latest statements, and prepares the others again', async () => {
    const read = await anotherConnection((await openFirm()).options.database.url);
    const numbers = Array.from({ length: PREPARED_PER_CONNECTION + 50 }, (_, index) => index);
    const selectAll = ({ run }) => Promise.all(numbers.map(async (n) => (await run(`select ${n} as n`))[0].n));
    expect([await read(selectAll), await read(selectAll)]).toEqual([numbers, numbers]);
    await read(kept);
    expect(await read(kept)).toBe(PREPARED_PER_CONNECTION);
  });

  test('behind a pooler it keeps none', async () => {
    const relay = await relayTo((await openFirm()).options.database.url);
    relay.isPooler = true;
    expect(await (await anotherConnection(relay.url))(kept)).toBe(0);
  });

  test('a statement that failed, or that was skipped after a failure, works the next time', async () => {
    const read = await anotherConnection((await openFirm()).options.database.url);
    const divide =
      (by) =>
      ({ run }) =>
        Promise.all([run('select 6 / $1 as n', [by]), run('select 7 as n')]);
    await expect(read(divide(0))).rejects.toThrow('division by zero');
    expect(await read(divide(2))).toEqual([[{ n: 3 }], [{ n: 7 }]]);
  });

  test('a table that another process changes costs one call, which is worth trying again', async () => {
    const firm = await openFirm();
    const read = await anotherConnection(firm.options.database.url);
    const format = ({ run }) => run('select * from format');
    await read(format);
    await firm.inTransaction(({ run }) => run('alter table format add column later integer'));
    await expect(read(format)).rejects.toMatchObject({ status: 503 });
    expect(await read(format)).toMatchObject([{ later: null }]);
  });

  test('a long write does not keep the plan that suited its table while that was small', async () => {
    const firm = await openFirm();
    const plan = await firm.inTransaction(async ({ run }) => {
      const find = 'select * from grown where owner = $1';
      await run('create table grown (owner integer primary key, name text)');
      await run("insert into grown values (0, 'first')");
      await run('analyze grown');
      for (let owner = 1; owner <= 600; owner++)
        await Promise.all([run(find, [owner]), run('insert into grown values ($1, $2)', [owner, 'x'.repeat(500)])]);
      const [{ name }] = await run('select name from pg_prepared_statements where statement = $1', [find]);
      return JSON.stringify(await run(`explain execute ${name} (1)`));
    });
    expect(plan).toContain('Index Scan');
  });
});
