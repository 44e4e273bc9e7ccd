import { expect, test } from 'vitest';
import { dataEngineer, november, openFirmWithAgreement } from '../../support/firm.ts';

test('services merge by id, go only when named, and one must remain', async () => {
  const { call, refusal, agreement } = await openFirmWithAgreement();
  expect(agreement).toMatchObject({ number: 'AGR-00001', subtotal: 136_500, tax: 27_300, total: 163_800 });
  const changed = await call('agreements.update', {
    id: 1,
    services: [
      { id: 1, quantity: 10 },
      { name: 'Audit', salePrice: 100 },
    ],
  });
  expect(changed).toMatchObject({
    total: 7900,
    services: [{ name: 'Data engineer', quantity: 10, salePrice: 650 }, { name: 'Audit' }],
  });
  expect((await call('agreements.update', changed)).services).toEqual(changed.services);
  expect((await refusal('agreements.update', { id: 1, servicesToDelete: [1, 2] })).errors.services).toBe(
    'At least one service is required!',
  );
  expect((await call('agreements.update', { id: 1, servicesToDelete: [1] })).total).toBe(100);
});

test('it needs a supplier unless it is in-house', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  const fields = { customer: 'lumen', services: [dataEngineer] };
  expect((await refusal('agreements.create', fields)).errors.supplier).toContain('in-house');
  expect((await refusal('agreements.create', { ...fields, supplier: 'lumen' })).detail).toBe(
    'There is no supplier “lumen”.',
  );
  expect(await call('agreements.create', { ...fields, inHouse: true })).toMatchObject({
    supplier: null,
    inHouse: true,
  });
});

test('it is billed whole once, and then not by timesheets, until the draft is deleted', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  await call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  const { invoices } = await call('agreements.generateInvoices', { id: 1 });
  expect(invoices).toMatchObject([{ status: 0, total: 163_800 }]);
  expect((await refusal('agreements.generateInvoices', { id: 1 })).status).toBe(422);
  expect((await refusal('timesheets.generateInvoices', { id: 1 })).detail).toContain('billed whole');
  expect((await refusal('agreements.update', { id: 1, services: [{ id: 1, salePrice: 700 }] })).code).toBe(
    'price-fixed',
  );
  await call('agreements.update', { id: 1, services: [{ name: 'Added by mistake' }] });
  expect((await call('agreements.update', { id: 1, servicesToDelete: [2] })).services).toHaveLength(1);
  await call('invoices.delete', { id: invoices[0].id });
  await call('timesheets.generateInvoices', { id: 1 });
  expect((await refusal('agreements.generateInvoices', { id: 1 })).detail).toContain('billed by its timesheets');
  expect((await refusal('agreements.delete', { id: 1 })).detail).toContain('invoices (1)');
});

test('attachments merge, and only those who may read the agreement can open them', async () => {
  const { call, refusal, signInAs } = await openFirmWithAgreement();
  const upload = (name) => call('files.uploadFile', { file: { name, bytes: Buffer.from(name) } });
  const [first, second] = [await upload('../../terms.txt'), await upload('annex.pdf')];
  await call('agreements.update', { id: 1, attachments: [first] });
  const { attachments } = await call('agreements.update', { id: 1, attachments: [second.fileName] });
  expect(attachments.map((file) => file.originalFilename)).toEqual(['terms.txt', 'annex.pdf']);
  expect((await (await signInAs('ROLE_BILLER')).call('files.get', { name: second.fileName })).bytes.toString()).toBe(
    'annex.pdf',
  );
  expect((await (await signInAs('ROLE_CONSULTANT')).refusal('files.get', { name: second.fileName })).status).toBe(404);
  expect((await call('agreements.update', { id: 1, attachmentsToDelete: [attachments[0].id] })).attachments).toEqual([
    attachments[1],
  ]);
  expect((await refusal('files.uploadFile', { file: { name: 'run.exe', bytes: Buffer.from('x') } })).detail).toContain(
    'not allowed: exe',
  );
  expect((await refusal('files.uploadFile', { file: { name: 'scan', bytes: Buffer.from('x') } })).detail).toContain(
    'scan has no extension',
  );
});
