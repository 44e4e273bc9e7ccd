import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firmWithCommand, invoiceFor1200 } from '../../support/served-firm.ts';

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

test('SIGTERM lets a request under way finish, and exits 0', async () => {
  const { firm, cli, token } = await firmWithCommand();
  const server = await cli.serve();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const headers = { authorization: `Bearer ${token}`, expect: '100-continue' };
  const slow = request(`${server.url}/invoices`, { method: 'POST', headers });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect.poll(() => fetch(`${server.url}/health`).catch(() => 'refused'), { timeout: 20_000 }).toBe('refused');

  const [response] = await once(slow.end(JSON.stringify(invoiceFor1200)), 'response');
  expect(response.resume().statusCode).toBe(201);
  const { code, stdout } = await stopped;
  expect(code).toBe(0);
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).msg).toBe('stopped');
  expect((await firm.call('invoices.list')).total).toBe(1);
});

test('a port in use, or half of the TLS flags, is explained', async () => {
  const { cli } = await firmWithCommand();
  const { url } = await cli.serve();
  expect(await cli.run(`serve --port ${new URL(url).port}`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is in use'),
  });
  expect(await cli.run('serve --port 0 --tls-cert a.pem')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('go together'),
  });
});

test.skipIf(!hasOpenssl)('it serves HTTPS from certificate files, which the client verifies', async () => {
  const { cli } = await firmWithCommand();
  const selfSigned =
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=books -addext subjectAltName=IP:127.0.0.1';
  spawnSync('openssl', selfSigned.split(' '), { cwd: cli.home });
  const { url } = await cli.serve('--tls-cert cert.pem --tls-key key.pem');
  expect(await cli.run('whoami', { env: { COMPTOIR_URL: url } })).toMatchObject({
    code: 6,
    stderr: expect.stringContaining('is not trusted'),
  });
  expect(
    await cli.ok('whoami', { env: { COMPTOIR_URL: url, NODE_EXTRA_CA_CERTS: join(cli.home, 'cert.pem') } }),
  ).toContain('claire');
  expect((await cli.run('serve --port 0 --tls-cert key.pem --tls-key cert.pem')).stderr).toContain('cannot be used');
});
