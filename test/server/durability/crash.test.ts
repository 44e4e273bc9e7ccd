import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allRows, firmWithCommand, invoiceFor1200, isSoak } from '../../support/served-firm.ts';

const KILLS = isSoak ? 100 : 5;
const WRITERS = 4;

/** After how many answers each server is killed, and how many milliseconds later. */
const moments = fc.sample(fc.tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 0, max: 15 })), {
  seed: 8420,
  numRuns: KILLS,
  unbiased: true,
});

/** One client's writes, without end. Each step is given the answer to the one before. */
function* writesOf(writer, acknowledged) {
  for (let round = 0; ; round++) {
    const name = `${writer}-${round}`;
    const { id } = yield {
      key: `create ${name}`,
      method: 'POST',
      path: '/invoices',
      body: { ...invoiceFor1200, orderNumber: name },
    };
    acknowledged.invoices.push([id, name]);
    yield { key: `issue ${name}`, method: 'PUT', path: `/invoices/${id}/mark-sent` };
    acknowledged.issued.push(id);
    // A part of what is due, so that only the key keeps a retry from paying twice.
    const revenue = yield {
      key: `pay ${name}`,
      method: 'POST',
      path: '/revenues',
      body: { invoice: id, amount: 100, reference: name },
    };
    acknowledged.revenues.push([revenue.id, name]);
  }
}

test('a writer that is killed loses no acknowledged write, and retries double none', { timeout: 1_800_000 }, async ({
  annotate,
}) => {
  const { firm, cli, token } = await firmWithCommand();
  const acknowledged = { invoices: [], issued: [], revenues: [] };
  const writers = Array.from({ length: WRITERS }, (_, index) => {
    const steps = writesOf(index, acknowledged);
    return { steps, pending: steps.next().value };
  });

  function send(url, { key, method, path, body }) {
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': key };
    return fetch(url + path, { method, headers, body: JSON.stringify(body) }).then((response) => response.json());
  }

  /** Sends the writer's pending step, and moves on only if the answer arrives whole. */
  async function attempt(url, writer) {
    const answer = await send(url, writer.pending).catch(() => undefined);
    if (!answer) return false;
    expect(answer, writer.pending.key).toHaveProperty('id');
    writer.pending = writer.steps.next(answer).value;
    return true;
  }

  const countWrites = async () =>
    (await firm.inDatabase((db) => db.selectFrom('idempotency_keys').select('id').execute())).length;
  const countAnswers = () => Object.values(acknowledged).flat().length;
  let killsAfterCommit = 0;
  let lastAnswered: object | undefined;
  for (const [answers, delayMs] of moments) {
    const server = await cli.serve();
    // A kill rarely falls between a commit and its answer, so one answer is also taken for lost and asked for again.
    if (lastAnswered) expect(await send(server.url, lastAnswered)).toHaveProperty('id');
    let left = answers;
    await Promise.all(
      writers.map(async (writer) => {
        for (let sent = writer.pending; await attempt(server.url, writer); sent = writer.pending) {
          if (--left !== 0) continue;
          lastAnswered = sent;
          pause(delayMs).then(() => server.stop('SIGKILL'));
        }
      }),
    );
    expect((await server.finished).code).toBeNull();
    if ((await countWrites()) > countAnswers()) killsAfterCommit++;
  }
  const { url } = await cli.serve();
  for (const writer of writers) expect(await attempt(url, writer)).toBe(true);

  const invoices = await allRows(firm, 'invoices.list');
  const revenues = await allRows(firm, 'revenues.list');
  expect(invoices.map(({ id, orderNumber }) => [id, orderNumber]).sort()).toEqual(acknowledged.invoices.sort());
  expect(
    invoices
      .filter(({ status }) => status !== 0)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(acknowledged.issued.sort());
  expect(revenues.map(({ id, reference }) => [id, reference]).sort()).toEqual(acknowledged.revenues.sort());
  expect(await cli.run('db check')).toMatchObject({ code: 0, stdout: '' });
  await annotate(`${KILLS} kills, ${killsAfterCommit} between a commit and its answer; ${countAnswers()} writes`);
});
