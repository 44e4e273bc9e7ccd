import { expect, test } from 'vitest';
import { openFirm } from '../../support/firm.ts';

async function openInBothLanguages() {
  const firm = await openFirm();
  return { en: firm.call, fr: firm.clientFor(firm.token, 'fr').call };
}

test('both lists and the switches of a role are read, searched and sorted in French', async () => {
  const { en, fr } = await openInBothLanguages();
  const names = ({ rows }) => rows.map(({ name }) => name);
  expect(names(await fr('permissions.list', { query: 'feries' }))).toEqual(['Jours fériés']);
  expect(names(await en('permissions.list', { query: 'feries' }))).toEqual(['Holidays']);
  expect(names(await fr('permissions.list', { sort_by: 'name', size: 2 }))).toEqual([
    'Absences',
    'Absences pour la paie',
  ]);
  expect(names(await fr('apiPermissions.list', { query: 'emettre avoir' }))).toEqual(['Émettre un avoir']);
  expect(await fr('apiPermissions.options', { query: 'supprimer TVA' })).toMatchObject([
    { label: 'Supprimer un taux de TVA', description: 'Supprimer un taux de TVA', route: '/taxes/{id}' },
  ]);
});

test.each(['permissions', 'apiPermissions'])('%s sent back in French stay English', async (area) => {
  const { en, fr } = await openInBothLanguages();
  const wording = async () =>
    (await en(`${area}.list`, { size: 1000 })).rows.map(({ name, description }) => [name, description]);
  const before = await wording();
  for (const { id, name, description } of (await fr(`${area}.list`, { size: 1000 })).rows) {
    expect(await fr(`${area}.update`, { id, name, description })).toMatchObject({ name, description });
  }
  expect(await wording()).toEqual(before);
});

test('a name that someone chose is not translated, and the description still is', async () => {
  const { en, fr } = await openInBothLanguages();
  const { id } = await fr('permissions.update', { id: 'Jours fériés', name: 'Congés' });
  expect(await en('permissions.get', { id })).toMatchObject({ name: 'Congés', description: 'Holidays' });
  expect(await fr('permissions.get', { id })).toMatchObject({ name: 'Congés', description: 'Jours fériés' });
});

test('a permission is granted by its French name', async () => {
  const { en, fr } = await openInBothLanguages();
  const { uid } = await en('apiPermissions.get', { id: 'Read an email template' });
  const role = await fr('roles.create', { name: 'Lecteur', apipermissions: ["consulter un modele d'e-mail"] });
  expect(role.apipermissions).toEqual([uid]);
});

test('a built-in role is offered by its title in the language of the request', async () => {
  const { en, fr } = await openInBothLanguages();
  expect(await fr('roles.options', { query: 'gestionnaire' })).toMatchObject([{ label: 'ROLE_BILLER' }]);
  expect(await en('roles.options', { query: 'biller' })).toMatchObject([{ label: 'ROLE_BILLER' }]);
});
