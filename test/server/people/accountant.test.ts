import { expect, test } from 'vitest';
import { openFirm } from '../../support/firm.ts';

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
