import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import pg from 'pg';
import { Pool } from 'undici';
import { comptoir, environment, run } from './measure.js';

export const smallHeap = { NODE_OPTIONS: '--max-old-space-size=512' };

export function expectStatus(expected, { status, body }) {
  if (![expected].flat().includes(status))
    throw new Error(`Expected ${expected}, not ${status}: ${JSON.stringify(body).slice(0, 500)}`);
}

/** Calls a server with a token. `send` answers any status, and `call` throws at a refusal. */
export function clientOf(url, token) {
  const pool = new Pool(url, { headersTimeout: 0 });
  async function send(method, path, body, type = 'application/json') {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), 'content-type': type };
    const bytes = body === undefined || body instanceof Uint8Array ? body : JSON.stringify(body);
    const answer = await pool.request({ method, path, headers, body: bytes });
    const isJson = answer.headers['content-type'].includes('json');
    return { status: answer.statusCode, body: await (isJson ? answer.body.json() : answer.body.arrayBuffer()) };
  }
  async function call(method, path, ...rest) {
    const { status, body } = await send(method, path, ...rest);
    if (status >= 400) throw new Error(`${method} ${path}: ${JSON.stringify(body)}`);
    return body;
  }
  return { send, call, close: () => pool.destroy() };
}

/** The body and the type that upload a file. */
export function formOf({ name, bytes }) {
  const head = `--comptoir-bench\r\ncontent-disposition: form-data; name="file"; filename="${name}"\r\n\r\n`;
  const body = Buffer.concat([Buffer.from(head), bytes, Buffer.from('\r\n--comptoir-bench--\r\n')]);
  return [body, 'multipart/form-data; boundary=comptoir-bench'];
}

export async function serve(env) {
  const token = run(comptoir(`token create bench-${Date.now()}`), env).stdout.trim();
  const [program, ...args] = comptoir('serve --port 0');
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => /http:\S+:\d+/.test(chunk) && resolve(String(chunk).match(/http:\S+:\d+/)[0]));
    child.on('close', () => reject(new Error('The server did not start')));
  });
  const client = clientOf(url, token);
  async function stop() {
    await client.close();
    child.kill();
    await once(child, 'close');
  }
  return { ...client, url, pid: child.pid, stop };
}

/** Does now what PostgreSQL would do after a restore, in the middle of a measure. */
async function settle(url) {
  const client = new pg.Client(url);
  await client.connect();
  for (const statement of ['vacuum analyze', 'checkpoint']) await client.query(statement);
  await client.end();
}

/** Runs `work` on the firm in SQLite and then, if a cluster is given, on a copy of it in PostgreSQL. */
export async function onEachEngine(home, work) {
  const postgres = process.env.COMPTOIR_TEST_DATABASE_URL;
  const backup = join(home, 'bench.backup');
  // A sign-in that is renewed after the backup would be unknown to the copy.
  const COMPTOIR_TOKEN = run(comptoir(`token create both-${Date.now()}`), environment(home)).stdout.trim();
  if (postgres) run(comptoir(`db backup ${backup}`), environment(home));
  // SQLite goes first: PostgreSQL keeps the disk busy long after its own run.
  const results = [await work('SQLite', environment(home))];
  if (!postgres) return results;
  const env = environment(home, { COMPTOIR_DATABASE_URL: postgres, COMPTOIR_TOKEN });
  run(comptoir(`db restore ${backup} --yes`), env);
  await settle(postgres);
  return [...results, await work('PostgreSQL', env)];
}
