// How long `/health` and another user's read wait while a server does each kind of heavy work.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { itemsCsv, largestLogo, millionRowsXlsx } from './large-inputs.js';
import { bareNodeMs, comptoir, fixed, median, printTable, run, timed } from './measure.js';
import { clientOf, expectStatus, formOf, onEachEngine, serve, smallHeap } from './served.js';

const PASSWORD = 'a long passphrase';
const HELD_MS = 3000;

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** Takes the company's turn to write, as another process would. Answers how to give it back. */
async function holdLock({ COMPTOIR_HOME, COMPTOIR_DATABASE_URL }) {
  if (!COMPTOIR_DATABASE_URL) {
    const handle = new Sqlite(join(COMPTOIR_HOME, 'demo', 'comptoir.db')).exec('begin immediate');
    return () => handle.close();
  }
  const client = new pg.Client(COMPTOIR_DATABASE_URL);
  await client.connect();
  await client.query('begin; select from companies for no key update');
  return () => client.end();
}

/** A mail server that never finishes its answer to EHLO, and hangs up after a while. */
async function drippingMailServer() {
  const server = createServer((socket) => {
    const drip = setInterval(() => socket.write('250-wait\r\n'), 200);
    socket.on('error', () => undefined).on('close', () => clearInterval(drip));
    socket.write('220 ready\r\n');
    setTimeout(() => socket.destroy(), HELD_MS);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

function heavyJobs() {
  const parts = `${'--b\r\ncontent-disposition: form-data; name="a"\r\n\r\n12345678901234\r\n'.repeat(300_000)}--b--`;
  const manyParts = [Buffer.from(parts), 'multipart/form-data; boundary=b'];
  const [millionRows, items, logo] = [millionRowsXlsx(), itemsCsv(), largestLogo()].map(formOf);
  const year = new Date().getFullYear() - 1;
  return {
    'A form of 300,000 parts, with no token and with one': async ({ server, stranger }) => {
      expectStatus(401, await stranger.send('POST', '/upload/file', ...manyParts));
      expectStatus(413, await server.send('POST', '/upload/file', ...manyParts));
    },
    'A workbook of a million rows': async ({ server }) =>
      expectStatus(413, await server.send('POST', '/imports/timesheet', ...millionRows)),
    'The largest import of items, as a dry run': ({ server }) =>
      server.call('POST', '/imports/item?dryRun=true', ...items),
    'The journal of a year': ({ server }) => server.call('GET', `/journal?year=${year}`),
    'The VAT report of five years': ({ server }) =>
      server.call('GET', `/reports/vat?start=${year - 4}-01-01&end=${year}-12-31`),
    'The month board, and a dry run of its billing': async ({ server }) => {
      const today = new Date().toLocaleDateString('sv', { timeZone: 'Europe/Paris' });
      const month = new Date(Date.parse(today.slice(0, 7)) - 1).toISOString().slice(0, 7);
      await server.call('GET', `/months/${month}`);
      await server.call('POST', `/months/${month}/bill`, { dryRun: true, issue: true });
    },
    '20 writes that wait for a lock': async ({ server, env }) => {
      const release = await holdLock(env);
      const writes = times(20, () => server.call('PUT', '/me/preferences', { topBar: true }));
      await pause(HELD_MS).then(release);
      await writes;
    },
    '300 PDFs, asked for at once': ({ server }) =>
      times(300, (index) => server.call('POST', `/timesheets/${index + 1}/generate`)),
    'The largest logo: uploaded, set and printed': async ({ server }) => {
      const { fileName } = await server.call('POST', '/upload/image', ...logo);
      await server.call('PUT', '/settings/invoice', { logo: fileName });
      await server.call('POST', '/invoices/1/generate');
      await server.call('PUT', '/settings/invoice', { logo: '' });
    },
    '300 lists and 300 writes, asked for at once': ({ server }) =>
      times(600, (index) =>
        index % 2 ? server.call('GET', `/invoices?page=${index}`) : server.call('PUT', '/me/preferences', {}),
      ),
    '200 wrong sign-ins at once': ({ stranger }) =>
      times(200, async (index) => {
        const guess = { username: `nobody-${Date.now()}-${index}`, password: PASSWORD };
        expectStatus([401, 429], await stranger.send('POST', '/auth/login', guess));
      }),
    'A mail server that drips': async ({ server }) =>
      expectStatus(503, await server.send('POST', '/settings/mail/test', {})),
  };
}

async function colleagueOf(server, env) {
  const username = `reader${Date.now()}`;
  const person = { username, email: `${username}@example.com`, firstname: 'Sam', lastname: 'Sample', role: 'biller' };
  await server.call('POST', '/users', person);
  run(comptoir(`db reset-password ${username} --password-stdin`), env, { input: PASSWORD });
  return clientOf(server.url, (await server.call('POST', '/auth/login', { username, password: PASSWORD })).token);
}

/** Each probe asks again 5 ms after its last answer, for as long as the job lasts. */
async function worstWaits(job, probes) {
  let isOver = false;
  const waits = probes.map(async (probe) => {
    let worstMs = 0;
    for (; !isOver; await pause(5)) worstMs = Math.max(worstMs, await timed(probe));
    return worstMs;
  });
  const jobMs = await timed(job).finally(() => {
    isOver = true;
  });
  return { jobMs, waitsMs: await Promise.all(waits) };
}

async function benchEngine(jobs, firmEnv) {
  const mailServer = await drippingMailServer();
  const env = {
    ...firmEnv,
    ...smallHeap,
    COMPTOIR_MAIL_URL: `smtp://127.0.0.1:${mailServer.address().port}`,
  };
  const server = await serve(env);
  const stranger = clientOf(server.url);
  const colleague = await colleagueOf(server, env);
  const probes = [() => stranger.call('GET', '/health'), () => colleague.call('GET', '/invoices/1')];
  try {
    for (const probe of probes) await probe();
    const cells = [];
    for (const job of Object.values(jobs)) {
      const nodeMs = median(Array.from({ length: 7 }, bareNodeMs));
      const { jobMs, waitsMs } = await worstWaits(() => job({ server, stranger, env }), probes);
      cells.push([fixed(jobMs / 1000), waitsMs.map((ms) => fixed(ms / nodeMs)).join('; ')]);
    }
    return cells;
  } finally {
    await Promise.all([stranger.close(), colleague.close(), server.stop()]);
    mailServer.close();
  }
}

export async function benchStalls({ large: { home } }) {
  const jobs = heavyJobs();
  const engines = await onEachEngine(home, async (name, env) => ({ name, cells: await benchEngine(jobs, env) }));
  printTable(
    'Worst waits during heavy work, × node (target 10)',
    ['Work', ...engines.flatMap(({ name }) => [`${name}: seconds`, 'Health; a read'])],
    Object.keys(jobs).map((job, index) => [job, ...engines.flatMap(({ cells }) => cells[index])]),
  );
}
