import { once } from 'node:events';
import { createServer } from 'node:http';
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

test('a server that is not there is reported as unreachable', async () => {
  const { server, transport } = await standIn(() => undefined);
  await once(server.close(), 'close');
  expect(await transport.send(markSent)).toMatchObject({ status: 503, body: { code: 'unreachable' } });
});

test('a page from something else is not taken for an answer', async () => {
  const { transport } = await standIn((_, response) => response.end('<html>'));
  expect(await transport.send(markSent)).toMatchObject({ status: 502, body: { code: 'bad-gateway' } });
});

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
