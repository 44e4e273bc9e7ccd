import { describe, expect, test } from 'vitest';
import { hashPassword } from '../../../src/server/people/session/passwords.ts';
import { lumen, openFirm, PASSWORD } from '../../support/firm.ts';
import { person, southCompany } from '../../support/people.ts';

const hash = hashPassword(PASSWORD);
const png = { name: 'logo.png', bytes: Buffer.from('not really a picture') };

async function givePassword(firm, username) {
  const password_hash = await hash;
  await firm.inDatabase((db) =>
    db.updateTable('users').set({ password_hash, status: 1 }).where('username', '=', username).execute(),
  );
}

async function signIn(firm, username, password = PASSWORD) {
  const { token } = await firm.clientFor(undefined).call('session.login', { username, password });
  return firm.clientFor(token);
}

async function revoke(firm, role, route) {
  const { apipermissions } = await firm.call('roles.get', { id: role });
  const switches = await firm.call('apiPermissions.options', { roleUid: role });
  const { uid } = switches.find((each) => `${each.method} ${each.route}` === route);
  await firm.call('roles.update', { id: role, apipermissions: apipermissions.filter((held) => held !== uid) });
}

describe('users', () => {
  test('take a role by any spelling, start pending, and hand over a link when there is no mail', async () => {
    const firm = await openFirm();
    const { value } = (await firm.call('roles.options', { query: 'consultant' }))[0];
    for (const [index, role] of ['consultant', 'ROLE_CONSULTANT', 'Consultant', value].entries()) {
      const user = await firm.call('users.create', person(`user${index}`, role));
      expect(user).toMatchObject({ status: 0, role: { label: 'ROLE_CONSULTANT' }, language: { code: 'en' } });
      expect(user.notices).toMatchObject([{ code: 'password-link' }]);
    }
    expect((await firm.call('users.list', { status: 0, role: 'consultant' })).total).toBe(4);
  });

  test('keep a unique, fixed username and e-mail, and can be sent back as read', async () => {
    const firm = await openFirm();
    expect((await firm.refusal('users.create', person('CLAIRE'))).errors).toHaveProperty('username');
    await firm.call('users.create', person('nadia'));
    expect((await firm.refusal('users.update', { id: 'nadia', email: 'other@example.com' })).status).toBe(400);
    for (const id of ['claire', 'nadia']) await firm.call('users.update', await firm.call('users.get', { id }));
    await firm.call('session.updateMe', await firm.call('session.me'));
  });

  test('are only marked when deleted', async () => {
    const firm = await openFirm();
    await firm.call('users.create', person('nadia'));
    await firm.call('users.delete', { id: 'nadia' });
    expect((await firm.call('users.get', { id: 'nadia' })).status).toBe(3);
    expect((await firm.call('users.delete', { id: 'nadia' })).notices).toMatchObject([{ code: 'unchanged' }]);
    expect((await firm.refusal('users.generatePassword', { id: 'nadia' })).status).toBe(422);
  });

  test('keep the last superadmin who can sign in', async () => {
    const firm = await openFirm();
    await firm.call('users.create', { ...person('nadia', 'superadmin'), status: 1 });
    for (const change of [{ status: 0 }, { status: 2 }, { status: 3 }, { role: 'admin' }])
      expect((await firm.refusal('users.update', { id: 'claire', ...change })).code).toBe('last-superadmin');
    expect((await firm.refusal('users.delete', { id: 'claire' })).code).toBe('last-superadmin');
    await givePassword(firm, 'nadia');
    expect((await firm.call('users.update', { id: 'claire', role: 'admin' })).role.label).toBe('ROLE_ADMIN');
  });
});

describe('old tokens end', () => {
  test.for([
    ['a new password', (_, nadia) => nadia.call('session.updateMe', { password: 'another long one' })],
    ['a reset', (firm) => firm.call('users.generatePassword', { id: 'nadia' })],
    ['a deleted user', (firm) => firm.call('users.delete', { id: 'nadia' })],
    ['a disabled user', (firm) => firm.call('users.update', { id: 'nadia', status: 2 })],
  ])('with %s, for good', async ([, end]) => {
    const firm = await openFirm();
    const nadia = await firm.signInAs('ROLE_BILLER', 'nadia');
    const script = firm.clientFor((await nadia.call('tokens.create', { name: 'cron' })).token);
    await end(firm, nadia);
    await firm.call('users.update', { id: 'nadia', status: 1 });
    for (const caller of [nadia, script]) {
      expect((await caller.refusal('session.me')).status).toBe(401);
      expect((await caller.refusal('session.refresh')).status).toBe(401);
    }
  });

  test('with a logout', async () => {
    const firm = await openFirm();
    await firm.call('session.logout');
    expect((await firm.refusal('session.me')).status).toBe(401);
  });

  test('but not with a blank password, and the new one signs in', async () => {
    const firm = await openFirm();
    await firm.call('session.updateMe', { firstname: 'Claire', password: '' });
    expect((await firm.refusal('session.updateMe', { password: 'short' })).errors.password).toContain('10');
    await firm.call('session.updateMe', { password: 'another long one' });
    await expect(signIn(firm, 'claire')).rejects.toMatchObject({ status: 401 });
    expect((await (await signIn(firm, 'claire', 'another long one')).call('session.me')).firstname).toBe('Claire');
  });
});

describe('an admin', () => {
  test('cannot make anyone a superadmin, nor touch one', async () => {
    const firm = await openFirm();
    const admin = await firm.signInAs('ROLE_ADMIN');
    const { id, uid } = await firm.call('roles.get', { id: 'superadmin' });
    const attempts = [
      ...[id, uid, 'superadmin', 'ROLE_SUPERADMIN'].flatMap((role) => [
        ['users.create', person('nadia', role)],
        ['users.update', { id: 'admin', role }],
        ['roles.update', { id: role, status: 0 }],
      ]),
      ['users.update', { id: 'claire', role: 'employee' }],
      ['users.update', { id: 'claire', firstname: 'Eve' }],
      ['users.generatePassword', { id: 'claire' }],
      ['users.delete', { id: 'claire' }],
    ];
    for (const [name, input] of attempts) expect((await admin.refusal(name, input)).status, name).toBe(403);
    expect((await admin.call('roles.options')).map(({ label }) => label)).not.toContain('ROLE_SUPERADMIN');
  });

  test('gains nothing from the name of a role', async () => {
    const firm = await openFirm();
    await firm.call('companies.create', southCompany);
    await givePassword(firm, 'marc');
    const marc = await signIn(firm, 'marc');
    await marc.call('roles.create', { name: 'Auditor' });
    for (const name of ['ROLE_SUPERADMIN', 'role_superadmin', ' Super Admin', 'admin', 'ROLE_CUSTOMER']) {
      expect((await marc.refusal('roles.create', { name })).status).toBe(409);
      expect((await marc.refusal('roles.update', { id: 'Auditor', name })).status).toBe(409);
    }
    expect((await marc.refusal('roles.update', { id: 'admin', name: 'ROLE_SUPERADMIN' })).code).toBe('default-role');
    expect((await marc.refusal('roles.delete', { id: 'employee' })).code).toBe('default-role');
    expect((await marc.refusal('users.update', { id: 'marc', role: 'superadmin' })).status).toBe(403);
  });

  test('grants no permission that they lack, by itself, through a role or through a user', async () => {
    const firm = await openFirm();
    const admin = await firm.signInAs('ROLE_ADMIN');
    await firm.signInAs('ROLE_BILLER');
    await revoke(firm, 'admin', 'GET /taxes');
    const own = (await admin.call('roles.get', { id: 'admin' })).apipermissions;
    const attempts = [
      ['roles.update', { id: 'admin', apipermissions: [...own, 'GET /taxes'] }],
      ['roles.update', { id: 'employee', apipermissions: ['GET /companies'] }],
      ['roles.create', { name: 'Auditor', apipermissions: ['GET /taxes'] }],
      ['roles.update', { id: 'biller', apipermissions: [] }],
      ['users.update', { id: 'admin', role: 'biller' }],
      ['users.create', person('nadia', 'biller')],
      ['users.generatePassword', { id: 'biller' }],
    ];
    for (const [name, input] of attempts) expect((await admin.refusal(name, input)).status, name).toBe(403);
    expect((await admin.call('roles.list', { query: 'Auditor' })).total).toBe(0);
    await admin.call('users.create', person('nadia', 'consultant'));
  });

  test('cannot lock themselves out through their own role', async () => {
    const admin = await (await openFirm()).signInAs('ROLE_ADMIN');
    for (const change of [{ status: 0 }, { permissions: [] }])
      expect((await admin.refusal('roles.update', { id: 'admin', ...change })).code).toBe('own-role');
    await admin.call('roles.update', await admin.call('roles.get', { id: 'admin' }));
  });
});

describe('permissions', () => {
  test('take effect on the next call, whether revoked, disabled or held by a disabled role', async () => {
    const firm = await openFirm();
    const biller = await firm.signInAs('ROLE_BILLER');
    const statuses = async () =>
      Promise.all(
        ['taxes.list', 'invoices.list', 'agreements.list'].map(async (name) => (await biller.send(name, {})).status),
      );
    expect(await statuses()).toEqual([200, 200, 200]);
    await revoke(firm, 'biller', 'GET /taxes');
    expect(await statuses()).toEqual([403, 200, 200]);
    await firm.call('apiPermissions.update', { id: 'List invoices', status: 0 });
    expect(await statuses()).toEqual([403, 403, 200]);
    await firm.call('roles.update', { id: 'biller', status: 0 });
    expect(await statuses()).toEqual([403, 403, 403]);
    expect(await biller.call('session.permissions')).toEqual([]);
  });

  test('are generated again without touching a grant', async () => {
    const firm = await openFirm();
    const biller = await firm.signInAs('ROLE_BILLER');
    await revoke(firm, 'biller', 'GET /taxes');
    await firm.call('apiPermissions.delete', { id: 'List invoices' });
    await firm.call('permissions.delete', { id: '/income/invoices' });
    expect((await biller.refusal('invoices.list')).status).toBe(403);
    expect(await firm.call('apiPermissions.generate')).toEqual({ added: 2 });
    expect((await biller.call('invoices.list')).total).toBe(0);
    expect((await biller.refusal('taxes.list')).status).toBe(403);
    expect((await firm.call('apiPermissions.generate')).notices).toMatchObject([{ code: 'unchanged' }]);
  });

  test('of the superadmin alone are neither offered nor granted', async () => {
    const firm = await openFirm();
    expect(await firm.call('apiPermissions.options', { query: '/companies' })).toEqual([]);
    const role = await firm.call('roles.create', { name: 'Auditor', apipermissions: ['GET /companies'] });
    expect(role).toMatchObject({ apipermissions: [], notices: [{ code: 'reserved' }] });
  });

  test('are unique by method and route', async () => {
    const firm = await openFirm();
    const fields = { name: 'Taxes', method: 'PUT', route: '/taxes' };
    const { uid } = await firm.call('apiPermissions.create', fields);
    expect((await firm.refusal('apiPermissions.update', { id: uid, method: 'GET' })).status).toBe(409);
  });
});

describe('companies', () => {
  test('invite their admin to the server that the superadmin named', async () => {
    const firm = await openFirm();
    await firm.call('mailSettings.update', { server_url: 'https://books.example' });
    const { notices } = await firm.call('companies.create', southCompany);
    expect(notices[0].message).toContain('--url https://books.example');
  });

  test('start with their own admin, data and logo', async () => {
    const firm = await openFirm();
    const { fileName } = await firm.call('files.uploadImage', { file: png });
    const company = await firm.call('companies.create', { ...southCompany, currency: 'chf', logo: fileName });
    expect(company).toMatchObject({
      adminName: 'marc',
      currency: { value: 'CHF' },
      notices: [{ code: 'password-link' }],
    });
    expect((await firm.call('companies.logo', { id: company.id })).bytes).toEqual(png.bytes);
    await givePassword(firm, 'marc');
    const marc = await signIn(firm, 'marc');
    expect((await marc.call('files.get', { name: company.logo })).bytes).toEqual(png.bytes);
    expect((await marc.call('taxes.list')).total).toBe(10);
    expect((await marc.call('users.list')).rows).toMatchObject([{ username: 'marc', role: { label: 'ROLE_ADMIN' } }]);
    for (const id of [1, company.id]) await firm.call('companies.update', await firm.call('companies.get', { id }));
  });

  test('leave nothing behind when their admin cannot be made', async () => {
    const firm = await openFirm();
    expect((await firm.refusal('companies.create', { ...southCompany, adminName: 'claire' })).errors).toHaveProperty(
      'adminName',
    );
    expect((await firm.call('companies.list')).total).toBe(1);
  });

  test('are deleted only while unused, and otherwise disabled', async () => {
    const firm = await openFirm();
    await firm.call('companies.delete', { id: (await firm.call('companies.create', southCompany)).id });
    const { id } = await firm.call('companies.create', southCompany);
    await givePassword(firm, 'marc');
    const marc = await signIn(firm, 'marc');
    await marc.call('contacts.create', lumen);
    expect((await firm.refusal('companies.delete', { id })).detail).toContain('contacts (1)');
    await firm.call('companies.update', { id, status: 0 });
    await firm.call('companies.update', { id, status: 1 });
    expect((await marc.refusal('session.me')).status).toBe(401);
    expect((await firm.refusal('companies.update', { id: 1, status: 0 })).code).toBe('own-company');
  });

  test('are in use once they hold a bank statement, though nothing is booked', async () => {
    const firm = await openFirm();
    const { id } = await firm.call('companies.create', southCompany);
    await givePassword(firm, 'marc');
    const file = { name: 'bank.csv', bytes: Buffer.from('date,amount,label\n2026-11-20,-7,Fee') };
    await (await signIn(firm, 'marc')).call('statements.import', { file });
    expect((await firm.refusal('companies.delete', { id })).detail).toContain('holds: statement lines (1).');
  });
});

describe('languages', () => {
  test('keep exactly one default, and the two that are built in', async () => {
    const firm = await openFirm();
    await firm.call('languages.create', { name: 'Deutsch', code: 'DE', isdefault: 1 });
    expect((await firm.call('languages.list')).rows.map(({ isdefault }) => isdefault)).toEqual([0, 0, 1]);
    expect((await firm.call('users.create', person('nadia'))).language.code).toBe('de');
    for (const change of [{ isdefault: 0 }, { status: 0 }])
      expect((await firm.refusal('languages.update', { id: 'de', ...change })).status).toBe(400);
    expect((await firm.refusal('languages.delete', { id: 'fr' })).code).toBe('built-in-language');
  });

  test('refuse a label that steers the terminal or loses a slot', async () => {
    const firm = await openFirm();
    await firm.call('languages.create', { name: 'Deutsch', code: 'de' });
    for (const labels of [{ Name: '\x1b[2JName' }, { Name: 'Na\nme' }, { 'The next one will be {number}': 'Nächste' }])
      expect((await firm.refusal('languages.setLabels', { id: 'de', labels })).errors).toHaveProperty('labels');
  });

  test('keep labels by key and by English wording', async () => {
    const firm = await openFirm();
    await firm.call('languages.create', { name: 'Deutsch', code: 'de' });
    await firm.call('languages.setLabels', { id: 'de', labels: { Icon: 'Symbol', 'mailbox.labels': 'Etiketten' } });
    const { labels, byKey } = await firm.call('languages.labels', { id: 'de' });
    expect(labels).toEqual({ Icon: 'Symbol', Labels: 'Etiketten' });
    expect(byKey).toMatchObject({
      'language.icon': 'Symbol',
      'mailbox.labels': 'Etiketten',
      'language.labelCount': '',
    });
    const refusal = await firm.refusal('languages.setLabels', { id: 'de', labels: { 'language.inUse': 'Jetzt' } });
    expect(refusal.errors).toHaveProperty('labels');
  });
});

test('an IBAN that is too short is refused, unless it is the one that is stored', async () => {
  const firm = await openFirm();
  const iban = 'FR689999900001000000000010';
  expect((await firm.refusal('settings.updateCompanyInfo', { iban })).errors).toHaveProperty('iban');
  await firm.inDatabase((db) => db.updateTable('companies').set({ iban }).execute());
  expect(await firm.call('settings.updateCompanyInfo', { iban, city: 'Lyon' })).toMatchObject({ iban, city: 'Lyon' });
  expect(await firm.call('companies.update', { id: 1, iban, city: 'Nice' })).toMatchObject({ iban, city: 'Nice' });
});
