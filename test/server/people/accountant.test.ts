import { expect, test } from 'vitest';
import { okapi, openFirm } from '../../support/firm.ts';
import { ibanOf } from '../../support/purchases.ts';

const ACCOUNTANT = 'ROLE_ACCOUNTANT_READ_ONLY';

async function rolesImported({ call }, titles) {
  const rows = titles.map((title, at) => `Zoé;Exemple;zoe${at}@example.com;${title}`);
  const file = { name: 'people.csv', bytes: Buffer.from(['Prénom;Nom;E-mail;Rôle', ...rows].join('\n')) };
  await call('imports.run', { kind: 'user', file });
  return Promise.all(titles.map(async (_, at) => (await call('users.get', { id: `zoe${at}` })).role.label));
}

test('the accountant’s role comes after the others, which keep their ids', async () => {
  const { rows } = await (await openFirm()).call('roles.list');
  expect(rows.map(({ id, name }) => `${id} ${name}`)).toEqual([
    ...['1 ROLE_ADMIN', '2 ROLE_BILLER', '3 ROLE_CONSULTANT', '4 ROLE_EMPLOYEE', '5 ROLE_SUPERADMIN'],
    `6 ${ACCOUNTANT}`,
  ]);
});

test('a role goes by its title, in a file as in a call', async () => {
  const firm = await openFirm();
  const titles = ['Comptable', 'Expert-comptable', 'accountant', 'Gestionnaire de facturation', 'Salariée'];
  expect(await rolesImported(firm, titles)).toEqual([...Array(3).fill(ACCOUNTANT), 'ROLE_BILLER', 'ROLE_EMPLOYEE']);
  expect((await firm.call('users.update', { id: 'zoe4', role: 'comptable' })).role.label).toBe(ACCOUNTANT);
});

test('a company’s own role of that title stands', async () => {
  const firm = await openFirm();
  for (const name of ['Comptable', 'ROLE_ACCOUNTANT']) await firm.call('roles.create', { name });
  expect(await rolesImported(firm, ['comptable', 'ROLE_ACCOUNTANT'])).toEqual(['Comptable', 'ROLE_ACCOUNTANT']);
  expect((await firm.call('roles.get', { id: 'ROLE_ACCOUNTANT' })).apipermissions).toEqual([]);
});

test('the accountant reads a message, and makes a token that cannot change an IBAN', async () => {
  const firm = await openFirm();
  await firm.call('contacts.create', okapi);
  const paul = await firm.signInAs(ACCOUNTANT, 'paul');
  await firm.call('messages.send', { to: 'paul', subject: 'November', content: 'It is locked.' });
  const [inbox] = await paul.call('messages.folders');
  const [{ uid }] = (await paul.call('messages.list', { folder: inbox.uid })).rows;
  await paul.call('messages.mark', { state: 'read', items: [uid] });
  expect((await paul.call('messages.get', { uid })).readStatus).toBe(1);

  const script = firm.clientFor((await paul.call('tokens.create', { name: 'export' })).token);
  expect((await script.call('contacts.get', { id: 'okapi' })).company).toBe('Okapi EURL');
  expect((await script.refusal('contacts.update', { id: 'okapi', iban: ibanOf(1) })).status).toBe(403);
});

test('an unknown role is refused with the titles of those that can be given', async () => {
  const { call } = await openFirm();
  const user = { username: 'leo', email: 'leo@firm.example', firstname: 'Léo', lastname: 'Petit', role: 'boss' };
  await expect(call('users.create', user)).rejects.toThrow('among: Admin, Biller, Consultant, Employee, Accountant.');
});
