import { expect, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../../src/server/db/database.ts';
import { LOCK_WAIT_MS } from '../../../src/server/db/lock-wait.ts';
import { longWrites } from '../../../src/server/http/long-writes.ts';
import { postgresUrl } from '../../support/database.ts';
import { openFirmWithAgreement, PASSWORD } from '../../support/firm.ts';
import { southCompany } from '../../support/people.ts';
import { firmWithCommand, httpClient, invoiceFor1200, listeningFirm } from '../../support/served-firm.ts';
import { relayTo } from './relay.ts';

/** Takes the first company's turn to write, as another process would. Answers how to give it back. */
function holdLock(firm) {
  return new Promise((taken) => {
    const held = firm.inTransaction(async (transaction) => {
      await transaction.lockCompany?.(1);
      await new Promise((release) => {
        onTestFinished(release);
        taken(() => {
          release();
          return held;
        });
      });
    });
  });
}

test('writes that wait for a lock hold up no read, and then all succeed', async () => {
  const { firm, url, request } = await listeningFirm();
  const release = await holdLock(firm);
  const writes = Array.from({ length: 12 }, () => firm.call('invoices.create', invoiceFor1200));
  expect((await fetch(`${url}/health`)).status).toBe(200);
  expect((await (await request('GET', '/invoices')).json()).total).toBe(0);
  await release();
  expect(new Set((await Promise.all(writes)).map(({ invoiceNumber }) => invoiceNumber)).size).toBe(12);
});

test('a write that has waited too long is refused, and the next one works', async () => {
  const firm = await openFirmWithAgreement();
  const release = await holdLock(firm);
  const refusal = firm.refusal('invoices.create', invoiceFor1200);
  vi.useFakeTimers({ toFake: ['Date'] });
  const hurry = setInterval(() => vi.setSystemTime(Date.now() + LOCK_WAIT_MS / 3), 20);
  const { code } = await refusal.finally(() => {
    clearInterval(hurry);
    vi.useRealTimers();
  });
  expect(code).toBe('database-busy');
  await release();
  expect((await firm.call('invoices.create', invoiceFor1200)).invoiceNumber).toBe('INV-00001');
});

test('on SQLite, a server’s writes outwait a long one of its own workers', async () => {
  const firm = await openFirmWithAgreement({ onPostgres: false });
  const database = await openDatabase(firm.options.database);
  onTestFinished(() => database.close());
  const writes = longWrites({ database, options: firm.options });
  const release = await holdLock(firm);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const start = Date.now();
  const hurry = setInterval(() => vi.setSystemTime(Date.now() + LOCK_WAIT_MS / 3), 20);
  onTestFinished(() => clearInterval(hurry));
  const isLate = () => Date.now() - start > 4 * LOCK_WAIT_MS;
  const long = writes.run(1, () => expect.poll(isLate, { timeout: 3_600_000 }).toBe(true).then(release));
  expect(await writes.database.transaction('write', async () => isLate())).toBe(true);
  await long;
});

test.skipIf(!postgresUrl)('writes that wait for one company leave the connections to the others', async () => {
  const firm = await openFirmWithAgreement();
  await firm.call('companies.create', southCompany);
  await firm.server.resetPassword('marc', PASSWORD);
  const other = firm.clientFor((await firm.call('session.login', { username: 'marc', password: PASSWORD })).token);
  const release = await holdLock(firm);
  const writes = Array.from({ length: 20 }, () => firm.call('invoices.create', invoiceFor1200));
  for (const name of ['One', 'Two', 'Three']) expect((await other.send('tokens.create', { name })).status).toBe(201);
  expect((await firm.call('invoices.list')).total).toBe(0);
  await release();
  expect(await Promise.all(writes)).toHaveLength(20);
});

test.skipIf(!postgresUrl)('a PostgreSQL that goes silent gives 503, until it answers again', async () => {
  const { firm, cli, token } = await firmWithCommand();
  const relay = await relayTo(firm.options.database.url);
  const server = await cli.serve('', { env: { COMPTOIR_DATABASE_URL: relay.url } });
  const client = httpClient(server.url, token);
  expect((await fetch(`${server.url}/health`)).status).toBe(200);

  relay.silentAfter = 'from "contacts"';
  const unreachable = { status: 503, body: { code: 'database-unreachable' } };
  expect(await client.send('contacts.get', { id: 1 })).toMatchObject(unreachable);
  const [health, write] = await Promise.all([
    fetch(`${server.url}/health`),
    client.send('invoices.create', invoiceFor1200),
  ]);
  expect([health.status, write]).toMatchObject([503, unreachable]);

  Object.assign(relay, { isSilent: false, silentAfter: undefined });
  await expect.poll(async () => (await fetch(`${server.url}/health`)).status, { timeout: 60_000 }).toBe(200);
  expect((await client.call('invoices.create', invoiceFor1200)).invoiceNumber).toBe('INV-00001');
  relay.isSilent = true;
  expect((await server.stop()).code).toBe(0);
});
