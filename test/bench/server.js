import { bareNodeMs, fixed, median, percentile, printTable, timed } from './measure.js';
import { onEachEngine, serve } from './served.js';

const CLIENTS = 50;
const REQUESTS = 3000;
const INVOICES = 2000;
const TARGETS = { SQLite: 0.15, PostgreSQL: 0.3 };

const services = [1, 2, 3].map((line) => ({ name: `Line ${line}`, quantity: line, price: 650, tax: 1 }));

const create = (call, index) => call('POST', '/invoices', { customer: `client${(index % 2000) + 1}`, services });

async function createAndIssue(call) {
  const times = [];
  const bare = [];
  for (let index = 0; index < INVOICES; index += 1) {
    if (index % 100 === 0) bare.push(bareNodeMs());
    times.push(await timed(async () => call('PUT', `/invoices/${(await create(call, index)).id}/mark-sent`)));
  }
  return { eachMs: median(times), nodeMs: median(bare) };
}

/** Of ten requests, four list a page, four read an invoice, one creates a draft and one issues it. */
async function crowd(call) {
  const times = [];
  async function client(number) {
    let draft;
    for (let step = 0; step < REQUESTS / CLIENTS; step += 1) {
      const turn = (step + number) % 10;
      const request = async () => {
        if (turn === 0) draft = await create(call, number);
        else if (turn === 5 && draft) await call('PUT', `/invoices/${draft.id}/mark-sent`);
        else await call('GET', turn % 2 === 0 ? `/invoices?page=${step}` : `/invoices/${number * 97 + step + 1}`);
      };
      times.push(await timed(request));
    }
  }
  const ms = await timed(() => Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number))));
  return { perSecond: (times.length / ms) * 1000, p99: percentile(times, 0.99) };
}

async function benchEngine(name, env) {
  const { call, stop } = await serve(env);
  try {
    const { eachMs, nodeMs } = await createAndIssue(call);
    const { perSecond, p99 } = await crowd(call);
    return [name, fixed(eachMs), fixed(eachMs / nodeMs, 2), TARGETS[name], fixed(perSecond, 0), fixed(p99, 0)];
  } finally {
    await stop();
  }
}

export async function benchServer({ large: { home } }) {
  const rows = await onEachEngine(home, benchEngine);
  const header = [
    'Engine',
    'Create and issue, ms',
    '× node',
    'Target',
    'Requests/s, 50 clients',
    '99th percentile, ms',
  ];
  printTable('Server', header, rows);
}
