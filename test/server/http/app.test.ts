import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { limits } from '../../../src/domain/limits.ts';
import { PASSWORD } from '../../support/firm.ts';
import { httpClient, invoiceFor1200, listeningFirm } from '../../support/served-firm.ts';

test('days are unix seconds, or ISO on request', async () => {
  const { request } = await listeningFirm();
  const created = await request('POST', '/invoices', JSON.stringify(invoiceFor1200));
  expect(created.status).toBe(201);
  expect((await created.json()).issuedate).toBe(Date.parse('2026-12-01T00:00:00+01:00') / 1000);
  const read = await request('GET', '/invoices/1', undefined, { 'x-date-format': 'iso' });
  expect((await read.json()).issuedate).toBe('2026-12-01');
});

test('a refusal is problem+json, in the language that was asked for', async () => {
  const { request } = await listeningFirm();
  const french = await request('POST', '/invoices', '{}', { 'accept-language': 'de, fr-CH;q=0.9, en;q=0.8' });
  expect(french.headers.get('content-type')).toBe('application/problem+json');
  expect(await french.json()).toMatchObject({ status: 400, code: 'invalid', errors: { customer: 'est obligatoire' } });
  const english = await request('POST', '/invoices', '{}', { 'accept-language': 'fr', language: 'en' });
  expect((await english.json()).errors.customer).toBe('is required');
  const anonymous = await request('GET', '/invoices', undefined, { authorization: '' });
  expect([anonymous.status, anonymous.headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
});

test('an upload comes back as it was sent', async () => {
  const { firm, url } = await listeningFirm();
  const client = httpClient(url, firm.token);
  const bytes = Buffer.from('Reçu n° 1\r\n');
  const { fileName, originalFilename } = await client.call('files.uploadFile', {
    file: { name: 'reçu (1).txt', bytes },
  });
  expect(originalFilename).toBe('reçu (1).txt');
  expect(await client.call('files.get', { name: fileName })).toEqual(await firm.call('files.get', { name: fileName }));
});

test('a download carries its notices', async () => {
  const { firm, url } = await listeningFirm();
  await firm.draft({ notes: '請求書' });
  const pdf = await httpClient(url, firm.token).call('invoices.export', { id: 1 });
  expect(pdf).toMatchObject({ fileName: 'INV-00001.pdf', contentType: 'application/pdf' });
  expect(pdf.notices[0].message).toContain('請');
});

test('a body past a limit is refused, whether or not it states its length', async () => {
  const { firm, url, request } = await listeningFirm();
  const large = JSON.stringify({ notes: 'x'.repeat(limits.bodyBytes) });
  expect((await request('POST', '/invoices', large)).status).toBe(413);
  expect((await request('POST', '/invoices', new Blob([large]).stream())).status).toBe(413);
  const deep = await request('POST', '/invoices', `{"notes":${'['.repeat(100_000)}${']'.repeat(100_000)}}`);
  expect(await deep.json()).toMatchObject({ status: 400, detail: 'A request nests at most 16 levels deep.' });
  const upload = (size) =>
    httpClient(url, firm.token).send('files.uploadFile', { file: { name: 'a.txt', bytes: Buffer.alloc(size, 'a') } });
  expect((await upload(limits.uploadBytes)).status).toBe(201);
  expect((await upload(limits.uploadBytes + 1)).status).toBe(413);
  expect((await upload(2 * limits.uploadBytes)).status).toBe(413);
});

test('the log names each call and holds no secret', async () => {
  const { firm, url, log, request } = await listeningFirm({}, { isBehindProxy: true });
  const { token } = await httpClient(url).call('session.login', { username: 'claire', password: PASSWORD });
  const found = await request('GET', '/invoices?query=confidential', undefined, {
    'x-forwarded-for': 'claimed, 127.0.0.9',
  });
  expect(log.slice(1)).toMatchObject([
    { level: 'info', route: 'POST /auth/login', status: 200, client: expect.stringMatching(/^comptoir\//) },
    { route: 'GET /invoices', address: '127.0.0.9', id: found.headers.get('x-request-id') },
  ]);
  for (const secret of [PASSWORD, token, firm.token, 'confidential']) expect(JSON.stringify(log)).not.toContain(secret);
});

test('a bug is logged, and the caller learns nothing of it', async () => {
  const { firm, log, request } = await listeningFirm();
  await firm.inDatabase((db) => sql`drop table holidays`.execute(db));
  const failed = await request('GET', '/holidays');
  expect(await failed.json()).toMatchObject({ status: 500, detail: 'The server failed; its log tells why.' });
  expect(log.find(({ msg }) => msg === 'failure').stack).toContain('holidays');
});

test('the health check and the OpenAPI document need no token', async () => {
  const { url } = await listeningFirm();
  expect(await (await fetch(`${url}/health`)).json()).toMatchObject({ status: 'ok' });
  expect((await (await fetch(`${url}/openapi.json`)).json()).paths).toHaveProperty(['/invoices/{id}/mark-sent']);
});
