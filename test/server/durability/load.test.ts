import { expect, test } from 'vitest';
import { allRows, firmWithCommand, httpClient, invoiceFor1200, isSoak } from '../../support/served-firm.ts';

const CLIENTS = 50;
const ROUNDS = isSoak ? 20 : 2;

test.each(['save', 'issue'])(
  'two servers and 50 clients keep the books exact, numbering at %s',
  { timeout: 900_000 },
  async (numbering) => {
    const { firm, cli, token } = await firmWithCommand({ setUp: { numbering } });
    const servers = await Promise.all([cli.serve(), cli.serve()]);

    async function work(index) {
      const [here, there] = [index, index + 1].map((turn) => httpClient(servers[turn % 2].url, token));
      for (let round = 0; round < ROUNDS; round++) {
        const { id } = await here.call('invoices.create', invoiceFor1200);
        await there.call('invoices.markSent', { id });
        const race = await Promise.all(
          [here, there].map((client) => client.send('revenues.create', { invoice: id, amount: 1200 })),
        );
        expect(race.map(({ status }) => status).sort()).toEqual([201, 422]);
      }
    }
    await Promise.all(Array.from({ length: CLIENTS }, (_, index) => work(index)));

    const count = CLIENTS * ROUNDS;
    const invoices = await allRows(firm, 'invoices.list', { sort_by: 'invoiceNumber' });
    const numbers = Array.from({ length: count }, (_, index) => `INV-${String(index + 1).padStart(5, '0')}`);
    expect(invoices.map(({ invoiceNumber }) => invoiceNumber)).toEqual(numbers);
    expect((await firm.call('revenues.list')).total).toBe(count);
    expect((await firm.call('accounts.get', { id: 1 })).balance).toBe(count * 1200);
    expect(await cli.run('db check')).toMatchObject({ code: 0, stdout: '' });
    for (const server of servers) expect((await server.stop()).stdout).not.toContain('"level":"error"');
  },
);

test('of two people who edit one draft, the second is told', async () => {
  const { firm, cli, token } = await firmWithCommand();
  const servers = await Promise.all([cli.serve(), cli.serve()]);
  const { id, version } = await firm.draft();
  const edits = await Promise.all(
    servers.map(({ url }) => httpClient(url, token).send('invoices.update', { id, version, notes: url })),
  );
  const [saved, told] = edits.sort((one, other) => one.status - other.status);
  expect([saved.status, told.status, told.body.code]).toEqual([200, 409, 'changed-meanwhile']);
  expect((await firm.call('invoices.get', { id })).notes).toBe(saved.body.notes);
});
