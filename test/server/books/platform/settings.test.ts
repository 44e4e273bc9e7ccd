import { expect, test } from 'vitest';
import { openFirm } from '../../../support/firm.ts';
import { API_KEY, CLIENT } from '../../../support/stand-in-platform.ts';
import { connectedFirm } from './connected-firm.ts';

const remote = { flowUrl: 'https://pa.example/flow', tokenUrl: 'https://pa.example/token', ...CLIENT };

test('an address needs HTTPS, and only a superadmin may name a private one', async () => {
  const firm = await openFirm();
  const admin = await firm.signInAs('ROLE_ADMIN');
  for (const field of ['flowUrl', 'tokenUrl', 'directoryUrl']) {
    for (const url of ['http://pa.example', 'https://me:pw@pa.example', 'ftp://pa.example', 'pa.example'])
      expect(Object.keys((await firm.refusal('platform.connect', { ...remote, [field]: url })).errors)).toEqual([
        field,
      ]);
    for (const url of [
      'http://127.0.0.1:1',
      'https://10.0.0.1',
      'https://localhost',
      'https://[::1]',
      'https://2130706433',
    ])
      expect((await admin.refusal('platform.connect', { ...remote, [field]: url })).status).toBe(403);
  }
  expect((await firm.call('platform.connect', { ...remote, flowUrl: 'http://10.0.0.1/pa/v1/flows/' })).flowUrl).toBe(
    'http://10.0.0.1/pa',
  );
  expect((await (await firm.signInAs('ROLE_BILLER')).refusal('platform.settings')).status).toBe(403);
});

test('secrets follow no changed address', async () => {
  const firm = await openFirm();
  await firm.call('platform.connect', { ...remote, headers: `X-Api-Key: ${API_KEY}; Organization-Id: a;b` });
  expect((await firm.call('platform.connect', { scope: 'flows' })).headerNames).toEqual([
    'X-Api-Key',
    'Organization-Id',
  ]);
  for (const field of ['flowUrl', 'tokenUrl', 'directoryUrl'])
    expect((await firm.refusal('platform.connect', { [field]: 'https://other.example' })).detail).toContain(
      'secret: is needed again',
    );
  const moved = await firm.call('platform.connect', { flowUrl: 'https://other.example', secret: 'another' });
  expect(moved).toMatchObject({ headerNames: [], notices: [{ code: 'password-dropped' }] });
  for (const headers of ['no colon', 'Host: elsewhere', 'X-Key: é'])
    expect(Object.keys((await firm.refusal('platform.connect', { headers })).errors)).toEqual(['headers']);
  expect(await firm.call('platform.disconnect')).toMatchObject({ flowUrl: '' });
});

test('a platform may want Basic authentication and an API key, and no secret is shown, even when it is echoed', async () => {
  const firm = await connectedFirm({ isBasic: true });
  const { platform } = firm;
  await firm.call('platform.test');
  const invoice = await firm.issued();
  platform.failNext('deposit', 500);
  const said = [await firm.refusal('platform.transmitInvoice', { id: invoice.id })];
  await firm.call('platform.connect', { secret: 'a-wrong-secret-of-mine' });
  said.push(
    await firm.refusal('platform.test'),
    await firm.sync(),
    await firm.call('platform.settings'),
    await firm.exchanges(),
  );
  expect(said[1]).toMatchObject({ status: 422, detail: expect.stringMatching(/invalid_client.*Check the client id/) });
  expect(said[3].failure).toContain('Signing in to the platform failed');
  said.push(await firm.inDatabase((db) => db.selectFrom('audit_log').selectAll().execute()));
  for (const secret of [CLIENT.secret, API_KEY, 'a-wrong-secret']) expect(JSON.stringify(said)).not.toContain(secret);
});

test('a wrong address is told by the test', async () => {
  const firm = await connectedFirm();
  await firm.call('platform.connect', { ...firm.platform.settings, directoryUrl: firm.platform.url });
  expect(await firm.refusal('platform.test')).toMatchObject({
    status: 422,
    detail: expect.stringContaining('its own address is wrong'),
  });
  await firm.call('platform.connect', { ...firm.platform.settings, flowUrl: firm.platform.url });
  expect(await firm.refusal('platform.test')).toMatchObject({ status: 503, detail: '127.0.0.1 answered 404.' });
});
