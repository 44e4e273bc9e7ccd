import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/server/admin/sample/stage.ts';
import { ciiBill } from '../../../support/bills.ts';
import { southCompany } from '../../../support/people.ts';
import { firmWithCommand, httpClient, listeningFirm } from '../../../support/served-firm.ts';
import { startPlatform } from '../../../support/stand-in-platform.ts';
import { connect, connectedFirm } from './connected-firm.ts';

test('an expired token and a short 429 cost nothing', async () => {
  const firm = await connectedFirm();
  await firm.transmitted();
  firm.platform.expireTokens();
  await firm.transmitted();
  firm.platform.failNext('deposit', 429);
  await firm.transmitted();
  expect(firm.platform.deposits).toHaveLength(3);
  expect(firm.platform.requests.filter((step) => step === 'token')).toHaveLength(2);
});

test('a platform that asks for a long wait is left alone by the jobs', async () => {
  const firm = await connectedFirm();
  const { platform } = firm;
  platform.retryAfter = '600';
  platform.failNext('search', 429);
  const run = async () => (await firm.call('jobs.run')).rows.find(({ name }) => name === 'platform');
  expect(await run()).toMatchObject({ failed: 1, errors: [{ status: 503 }] });
  expect(await run()).toMatchObject({ failed: 0 });
  expect(platform.requests).toEqual(['token', 'search']);
  await firm.sync();
  platform.receiveInvoice(ciiBill());
  expect(await run()).toMatchObject({ done: 1 });
});

test.each([503, 'dropped', 'lost', 'hang'] as const)(
  'after %s, an invoice stays queued and is deposited once',
  async (fault) => {
    const firm = await connectedFirm();
    const invoice = await firm.issued();
    firm.platform.fault = (step) => {
      if (step === 'deposit') return fault;
      if (fault === 'hang' && step === 'token') firm.options.platformWaits = { answer: 200 };
    };
    expect(await firm.refusal('platform.transmitInvoice', { id: invoice.id })).toMatchObject({
      status: 503,
      code: 'platform-unavailable',
    });
    expect((await firm.refusal('platform.cancel', { id: 1 })).code).toBe('too-late');
    const [{ file }] = await firm.exchanges({ status: 'waiting' });
    firm.platform.fault = undefined;
    firm.options.platformWaits = undefined;
    await firm.call('platform.transmitInvoice', { id: invoice.id });
    expect(firm.platform.deposits).toMatchObject([{ sha256: file.sha256 }]);
  },
);

test('an attempt that fails leaves nothing to work out again', async () => {
  const firm = await connectedFirm();
  const { id } = await firm.issued();
  firm.platform.fault = (step) => (step === 'deposit' ? 503 : undefined);
  await firm.refusal('platform.transmitInvoice', { id });
  await firm.sync();
  expect(await firm.exchanges()).toMatchObject([{ status: 'waiting', attempts: 2 }]);
  const flags = await firm.inDatabase((db) => db.selectFrom('invoices').select('to_report').execute());
  expect(flags).toEqual([{ to_report: 0 }]);
});

test.each([true, false])(
  'a repeat that a lagging search let through (fails at once: %s) is not taken for a refusal',
  async (failsAtOnce) => {
    const firm = await connectedFirm({ failsAtOnce });
    const invoice = await firm.issued();
    firm.platform.failNext('deposit', 'lost');
    firm.platform.unlisted.add('flow-1');
    await firm.send('platform.transmitInvoice', { id: invoice.id });
    await firm.sync();
    await firm.sync();
    expect((await firm.statusOf(invoice)).nextStep).toBeNull();
    firm.platform.unlisted.clear();
    await firm.sync();
    expect(await firm.exchanges()).toMatchObject([{ status: 'done', flowId: 'flow-1' }]);
  },
);

test.each([1, 2])(
  'with lost answers and kills (seed %i), everything is done exactly once',
  { timeout: 120_000 },
  async (seed) => {
    const { firm: plain, cli } = await firmWithCommand();
    const firm = await connect(plain, { paging: seed === 1 ? 'cursor' : 'time', pageSize: 6, perInstant: 2 });
    const { platform } = firm;
    const between = seededDice(seed);
    const numbers = [1, 2, 3];
    platform.fault = () => 503;
    for (const number of numbers) {
      const { id } = await firm.issued();
      await firm.send('platform.transmitInvoice', { id });
      for (const amount of [1000 * number, 500]) await firm.call('revenues.create', { invoice: id, amount });
      platform.receiveInvoice(ciiBill({ number: `F-${number}` }));
    }

    let kills = 0;
    for (let round = 0; round < 8; round++) {
      const running = cli.start('platform sync');
      let left = between(1, 2);
      const kill = () => {
        kills += 1;
        running.child.kill('SIGKILL');
        return running.finished;
      };
      platform.fault = (step) =>
        step !== 'token' && between(1, 8) === 1 ? (['lost', 'dropped', 503] as const)[between(0, 2)] : undefined;
      platform.beforeAnswer = (step) => (step === 'deposit' || step === 'download') && --left === 0 && kill();
      await running.finished;
      // As time does, on PostgreSQL, for the leases of a process that died.
      await firm.inDatabase((db) => db.updateTable('exchanges').set({ claimed_until: 0 }).execute());
    }
    Object.assign(platform, { fault: undefined, beforeAnswer: undefined });
    for (const _ of numbers) await Promise.all([firm.sync(), firm.sync()]);

    expect(kills).toBeGreaterThan(3);
    const invoices = platform.deposits.filter(({ flowSyntax }) => flowSyntax !== 'CDAR');
    expect(invoices.map(({ name }) => name).sort()).toEqual(numbers.map((number) => `INV-0000${number}.pdf`));
    expect(platform.deposits).toHaveLength(9);
    expect(platform.statuses.sort()).toEqual(
      numbers
        .flatMap((number) => [`${number}000`, 500].map((amount) => `INV-0000${number} 212 ${amount}.00@20.00`))
        .sort(),
    );
    expect((await firm.call('bills.list')).rows.map(({ number }) => number).sort()).toEqual(['F-1', 'F-2', 'F-3']);
    expect(new Set((await firm.exchanges()).map(({ status }) => status))).toEqual(new Set(['done']));
    expect((await firm.server.check()).faults).toEqual([]);
  },
);

test('a platform that hangs holds up no request, and no other company', async () => {
  const { firm: plain, url } = await listeningFirm();
  const firm = await connect(plain);
  const { id } = await firm.issued();
  const other = await firm.call('companies.create', southCompany);
  const otherPlatform = await startPlatform();
  await firm.inDatabase(async (db) => {
    const { id: _, ...saved } = await db.selectFrom('platform_settings').selectAll().executeTakeFirstOrThrow();
    const { flowUrl: flow_url, tokenUrl: token_url } = otherPlatform.settings;
    await db
      .insertInto('platform_settings')
      .values({ ...saved, company_id: other.id, flow_url, token_url })
      .execute();
  });
  otherPlatform.receiveInvoice(ciiBill());
  let release: () => void;
  const released = new Promise<undefined>((resolve) => {
    release = () => resolve(undefined);
  });
  firm.platform.fault = () => released;
  firm.options.platformWaits = { request: 20 };

  const client = httpClient(url, firm.token);
  const queued = await client.call('platform.transmitInvoice', { id });
  expect(queued).toMatchObject({ platformStatus: { name: 'waiting' }, notices: [{ code: 'platform-queued' }] });
  const jobs = client.call('jobs.run', {});
  const billsOfOther = () =>
    firm.inDatabase((db) => db.selectFrom('bills').select('id').where('company_id', '=', other.id).execute());
  await expect.poll(billsOfOther, { timeout: 20_000 }).toHaveLength(1);
  expect((await client.call('revenues.create', { invoice: id, amount: 1 })).amount).toBe(1);
  expect(firm.platform.deposits).toEqual([]);
  release();
  await jobs;
  await expect
    .poll(() => firm.platform.deposits.filter(({ flowSyntax }) => flowSyntax !== 'CDAR'), { timeout: 20_000 })
    .toHaveLength(1);
});
