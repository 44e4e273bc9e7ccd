import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { httpTransport } from '../../src/client/http-transport.ts';

test('a send outwaits a mail server’s ten minutes, which a read does not', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const transport = httpTransport(`http://127.0.0.1:${server.address().port}`);
  onTestFinished(async () => {
    vi.useRealTimers();
    await transport.close();
    server.close();
  });
  const call = (endpoint) => transport.send({ endpoint, input: {}, language: 'en', dates: 'iso' });
  const sending = call('mails.retryAll');
  const [, response] = await once(server, 'request');
  const reading = call('session.me');
  await once(server, 'request');
  await vi.advanceTimersByTimeAsync(30 * 60_000);
  response.setHeader('content-type', 'application/json').end('{}');
  expect((await reading).body.detail).toContain('HEADERS_TIMEOUT');
  expect(await sending).toEqual({ status: 200, body: {} });
});
