import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { firmWithCommand, httpClient, invoiceFor1200 } from '../support/served-firm.ts';

/** Set by `scripts/with-postgres.sh`, whose cluster this test stops. */
const control = process.env.COMPTOIR_TEST_PG_CTL;
const cluster = (...args) => promisify(execFile)(control, args);

test.skipIf(!control).each(['fast', 'immediate'])(
  'when PostgreSQL stops in %s mode, a server answers 503 and then recovers',
  async (mode) => {
    const { firm, cli, token } = await firmWithCommand();
    const { url } = await cli.serve();
    const client = httpClient(url, token);
    const create = (key) => client.send('invoices.create', invoiceFor1200, { idempotencyKey: key });

    const keys = [];
    async function writeUntilRefused() {
      for (;;) {
        const answer = await create(keys[keys.push(`key ${keys.length}`) - 1]);
        if (answer.status !== 201) return answer;
      }
    }
    const writers = Array.from({ length: 5 }, writeUntilRefused);
    await expect.poll(() => keys.length, { timeout: 60_000 }).toBeGreaterThan(10);
    await cluster('stop', '-m', mode);
    try {
      for (const refusal of await Promise.all(writers))
        expect(refusal).toMatchObject({ status: 503, body: { code: 'database-unreachable' } });
      expect((await fetch(`${url}/health`)).status).toBe(503);
      expect(await cli.run('invoice list')).toMatchObject({
        code: 6,
        stderr: expect.stringContaining('PostgreSQL does not answer'),
      });
    } finally {
      await cluster('start');
    }

    expect((await fetch(`${url}/health`)).status).toBe(200);
    for (const key of keys) expect((await create(key)).status).toBe(201);
    expect((await client.call('invoices.list', {})).total).toBe(keys.length);
    expect(await firm.server.check()).toMatchObject({ faults: [], gaps: [] });
  },
);
