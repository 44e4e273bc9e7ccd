import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Pool } from 'undici';
import { bareNodeMs, comptoir, environment, fixed, median, percentile, printTable, run } from './measure.js';

const CLIENTS = 50;
const REQUESTS = 3000;
const INVOICES = 2000;

const services = [1, 2, 3].map((line) => ({ name: `Line ${line}`, quantity: line, price: 650, tax: 1 }));

async function serve(env) {
  const [program, ...args] = comptoir('serve --port 0');
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => /http:\S+:\d+/.test(chunk) && resolve(String(chunk).match(/http:\S+:\d+/)[0]));
    child.on('close', () => reject(new Error('The server did not start')));
  });
  const token = run(comptoir(`token create bench-${Date.now()}`), env).stdout.trim();
  const pool = new Pool(url, { connections: CLIENTS });
  async function call(method, path, body) {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const answer = await pool.request({ method, path, headers, body: body && JSON.stringify(body) });
    const text = await answer.body.text();
    if (answer.statusCode >= 400) throw new Error(`${method} ${path}: ${text}`);
    return answer.headers['content-type'].includes('json') ? JSON.parse(text) : text;
  }
  async function stop() {
    await pool.close();
    child.kill();
    await once(child, 'close');
  }
  return { call, stop };
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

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

/** How long a read takes while another client exports timesheets, from the server's very first PDF on. */
async function readsDuringPdfs(call) {
  const times = [];
  let isExporting = true;
  const batch = (async () => {
    for (let id = 1; id <= 300; id += 1) await call('POST', `/timesheets/${id}/generate`);
    isExporting = false;
  })();
  while (isExporting) times.push(await timed(() => call('GET', '/invoices/1')));
  await batch;
  return { p99: percentile(times, 0.99), worst: Math.max(...times) };
}

async function benchEngine(name, env) {
  const { call, stop } = await serve(env);
  try {
    const { eachMs, nodeMs } = await createAndIssue(call);
    const { perSecond, p99 } = await crowd(call);
    const pdfs = await readsDuringPdfs(call);
    return [
      name,
      fixed(eachMs),
      fixed(eachMs / nodeMs, 2),
      fixed(perSecond, 0),
      fixed(p99, 0),
      `${fixed(pdfs.p99, 0)}; ${fixed(pdfs.worst, 0)}`,
    ];
  } finally {
    await stop();
  }
}

export async function benchServer({ large: { home } }) {
  const postgres = process.env.COMPTOIR_TEST_DATABASE_URL;
  const backup = join(home, 'bench.backup');
  if (postgres) run(comptoir(`db backup ${backup}`), environment(home));
  // SQLite goes first: PostgreSQL keeps the disk busy long after its own run.
  const rows = [await benchEngine('SQLite', environment(home))];
  if (postgres) {
    const env = environment(home, { COMPTOIR_DATABASE_URL: postgres });
    run(comptoir(`db restore ${backup} --yes`), env);
    rows.push(await benchEngine('PostgreSQL', env));
  }
  const header = [
    'Engine',
    'Create and issue, ms',
    '× node (target 0.15)',
    'Requests/s, 50 clients',
    '99th percentile, ms',
    'A read during PDFs: 99th; worst, ms',
  ];
  printTable('Server', header, rows);
}
