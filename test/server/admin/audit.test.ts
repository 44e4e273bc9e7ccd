import { expect, test } from 'vitest';
import { loadAllEndpoints } from '../../../src/api/index.ts';
import { openFirm, openFirmWithAgreement } from '../../support/firm.ts';
import { firmWithCommand } from '../../support/served-firm.ts';

test('it tells who changed what, with the old and the new value', async () => {
  const firm = await openFirmWithAgreement();
  const biller = await firm.signInAs('ROLE_BILLER');
  const { id } = await firm.draft({ notes: 'First' });
  await biller.call('invoices.update', { id, notes: 'Second' });
  await biller.call('invoices.delete', { id });
  const [deleted, changed] = (await firm.call('audit.list', { user: 'biller', table: 'invoices', recordId: id })).rows;
  expect(changed).toMatchObject({
    action: 'update',
    noun: 'invoice',
    label: 'INV-00001',
    changes: [{ field: 'notes', before: 'First', after: 'Second' }],
  });
  expect(deleted.changes).toContainEqual({ field: 'total_minor', before: 1_521_000, after: null });
  expect(await firm.call('audit.get', { id: changed.id })).toEqual({ ...changed, names: {}, decimals: 2 });
  expect((await firm.call('audit.get', { id: deleted.id })).names).toMatchObject({ customer_id: { 1: 'Lumen SAS' } });
  expect((await biller.refusal('audit.list')).status).toBe(403);
});

test('an entry brings the labels that only its table has', async () => {
  const firm = await openFirm();
  await firm.call('files.uploadFile', { file: { name: 'note.txt', bytes: Buffer.from('Hello') } });
  const { rows } = await firm.clientFor(firm.token, 'fr').call('audit.list', { table: 'files' });
  expect(rows[0].labels).toEqual({ unused_since: 'Inutilisé depuis' });
});

test('a write that is refused halfway leaves no entry', async () => {
  const firm = await openFirmWithAgreement();
  const { total } = await firm.call('audit.list');
  await expect(firm.draft({ attachments: ['missing.pdf'] })).rejects.toThrow();
  expect((await firm.call('audit.list')).total).toBe(total);
});

test('it is narrowed by words and by days', async () => {
  const firm = await openFirmWithAgreement();
  await firm.call('taxes.create', { name: 'Écotaxe', rate: 1 });
  const [entry, ...others] = (await firm.call('audit.list', { query: 'ecotaxe CLAIRE' })).rows;
  expect([entry.label, others]).toEqual(['Écotaxe', []]);
  const day = entry.time.slice(0, 10);
  expect((await firm.call('audit.list', { dateStart: day, dateEnd: day })).rows[0]).toEqual(entry);
  expect((await firm.call('audit.list', { dateEnd: '2001-01-01' })).total).toBe(0);
});

test('no call writes to it', async () => {
  const routes = [...(await loadAllEndpoints()).values()].map(({ route }) => route);
  expect(routes.filter((route) => route.includes('/audit'))).toEqual(['GET /audit', 'GET /audit/{id}']);
});

test('the command lists it', async () => {
  const { firm, cli } = await firmWithCommand();
  await firm.call('contacts.update', { id: 'lumen', city: 'Lille' });
  const row = await cli.ok('audit list --action update --table contacts');
  expect(row.split('\t').slice(3)).toEqual([
    'claire',
    'update',
    'contacts',
    '1',
    'Lumen SAS',
    'contact',
    'city: ∅ → Lille',
  ]);
});
