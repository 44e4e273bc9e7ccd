import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { httpTransport } from '../../src/client/http-transport.ts';
import { plainHttpWarning } from '../../src/client/plain-http.ts';

const markSent = { endpoint: 'invoices.markSent', input: { id: 1 }, language: 'en', dates: 'iso' };

async function standIn(listener, prefix = '') {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const transport = httpTransport(`http://127.0.0.1:${server.address().port}${prefix}`);
  onTestFinished(async () => {
    await transport.close();
    server.close();
  });
  return { server, transport };
}

const answerJson = (response, body) => response.setHeader('content-type', 'application/json').end(JSON.stringify(body));

test('a dropped write is sent again with the same idempotency key', async () => {
  const keys = [];
  const { transport } = await standIn((request, response) => {
    keys.push(request.headers['idempotency-key']);
    if (keys.length < 3) request.socket.destroy();
    else answerJson(response, { id: 1 });
  });
  expect(await transport.send(markSent)).toEqual({ status: 200, body: { id: 1 } });
  expect(keys).toEqual([expect.any(String), keys[0], keys[0]]);
});

test('a dropped upload is sent again whole', async () => {
  let tries = 0;
  const { transport } = await standIn(async (request, response) => {
    if (tries++ === 0) request.socket.destroy();
    else answerJson(response, (await buffer(request)).includes(bytes));
  });
  const bytes = randomBytes(300_000);
  const input = { file: { name: 'scan.pdf', bytes } };
  expect(await transport.send({ ...markSent, endpoint: 'files.uploadFile', input })).toEqual({
    status: 200,
    body: true,
  });
});

test('a server that is not there is reported as unreachable', async () => {
  const { server, transport } = await standIn(() => undefined);
  await once(server.close(), 'close');
  expect(await transport.send(markSent)).toMatchObject({ status: 503, body: { code: 'unreachable' } });
});

test('a page from something else is not taken for an answer', async () => {
  const { transport } = await standIn((_, response) => response.end('<html>'));
  expect(await transport.send(markSent)).toMatchObject({ status: 502, body: { code: 'bad-gateway' } });
});

test.each([502, 503, 504])('a proxy’s %i blames the server behind it, and doubts a write', async (status) => {
  const { transport } = await standIn((_, response) => response.writeHead(status).end('<html>'));
  const cause = new RegExp(`answered ${status}: a proxy got no answer from the server, [^.]+\\.$`);
  const read = await transport.send({ ...markSent, endpoint: 'invoices.get' });
  expect(read).toMatchObject({ status, body: { detail: expect.stringMatching(cause) } });
  expect((await transport.send(markSent)).body.detail).toBe(
    `${read.body.detail} Check whether the change was made before you repeat it.`,
  );
});

test.each([
  [
    308,
    'https://books.example/new/invoices/1/mark-sent',
    'redirects to https://books.example/new, and',
    'COMPTOIR_URL',
  ],
  [302, '/sign-in?state=secret', '/sign-in, and', 'sign-in page'],
  [301, 'http://[', 'answered 301', 'proxy'],
])('a %i to %s is explained, and not followed', async (status, location, where, advice) => {
  let requests = 0;
  const { transport } = await standIn((_, response) => {
    requests++;
    response.writeHead(status, { location }).end();
  });
  const { body } = await transport.send(markSent);
  expect(body).toMatchObject({ status: 502, detail: expect.stringContaining(where) });
  expect(body.detail).toContain(advice);
  expect(requests).toBe(1);
});

test.each([
  [{ 'retry-after': '1' }, /in a second/],
  [{ 'retry-after': new Date(Date.now() + 86_400_000).toUTCString() }, /in 8\d{4} seconds/],
  [{ 'retry-after': 'soon' }, /in a while/],
  [{ 'content-type': 'application/problem+json' }, /in a while/],
])('a proxy’s 429 with %j says when to try again', async (headers, advice) => {
  const { transport } = await standIn((_, response) => response.writeHead(429, headers).end('{"title":"Slow down"}'));
  const body = { code: 'too-many-requests', detail: expect.stringMatching(advice) };
  expect(await transport.send(markSent)).toMatchObject({ status: 429, body });
});

/** In a process of its own, so that it hangs up while the client is still writing. */
const hastyServer = `
  const server = require('node:http').createServer((request, response) => {
    const [, status, manner] = request.url.split('/');
    response.writeHead(Number(status), { 'content-type': 'application/problem+json', ...(manner === 'close' && { connection: 'close' }) });
    response.end('{"code":"refused"}', () => manner === 'reset' && request.socket.resetAndDestroy());
  }).listen(0, '127.0.0.1', () => console.log(String(server.address().port)));`;

test.each(['close', 'reset', 'drain'])(
  'an upload refused before it is read gives that refusal (%s)',
  async (manner) => {
    const server = spawn(process.execPath, ['-e', hastyServer]);
    onTestFinished(() => void server.kill());
    const port = Number(await once(server.stdout, 'data'));
    for (const status of [401, 403, 413]) {
      const transport = httpTransport(`http://127.0.0.1:${port}/${status}/${manner}`);
      onTestFinished(() => transport.close());
      for (const size of [1000, 300_000, 20_000_000, 20_000_000]) {
        const input = { file: { name: 'scan.pdf', bytes: new Uint8Array(size) } };
        expect(await transport.send({ ...markSent, endpoint: 'files.uploadFile', input })).toEqual({
          status,
          body: { code: 'refused' },
        });
      }
    }
  },
);

test('a read sends its input as the query, under the address’s own path', async () => {
  const { transport } = await standIn((request, response) => answerJson(response, request.url), '/books/');
  const input = { query: 'a&b', customer: { value: 4, label: 'Lumen' }, status: undefined, open: true };
  const { body } = await transport.send({ ...markSent, endpoint: 'invoices.list', input });
  expect(body).toBe('/books/invoices?query=a%26b&customer=4&open=true');
});

test('an address that is not HTTP is refused', () => {
  expect(() => httpTransport('books.example:8420')).toThrow('not a server’s address');
});

test.each([
  ['http://books.example:8420', true],
  ['http://127.0.0.1.example', true],
  ['https://books.example', false],
  ['http://127.0.0.1:8420', false],
  ['http://localhost', false],
  ['http://[::1]:8420', false],
])('a password for %s is warned about: %s', (url, warns) => {
  expect(plainHttpWarning(url) !== undefined).toBe(warns);
});
