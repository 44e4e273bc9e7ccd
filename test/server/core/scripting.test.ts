import { expect, test } from 'vitest';
import { openFirmWithAgreement } from '../../support/firm.ts';

test('a state is given by its number or its name', async () => {
  const { call, refusal, issued } = await openFirmWithAgreement();
  const { id, total } = await issued({ discountType: 'percent', discountValue: 10 });
  expect(total).toBe(13_689);
  await call('revenues.create', { invoice: id, amount: 1 });
  for (const status of [3, '3', 'partial-paid', 'Partial Paid'])
    expect((await call('invoices.list', { status })).total).toBe(1);
  expect(await call('agreements.update', { id: 1, status: 'closed' })).toMatchObject({ status: 2 });
  expect((await refusal('agreements.list', { status: -1 })).detail).toBe(
    'status: must be one of 0 (draft), 1 (active), 2 (closed)',
  );
});

test('an optional field may be sent empty', async () => {
  const { call, draft } = await openFirmWithAgreement();
  const empty = { discountType: '', discountValue: '', serviceStart: '', attachments: null };
  const invoice = await draft({ ...empty, services: [{ name: 'Audit', price: 100, tax: '' }] });
  expect(invoice).toMatchObject({ total: 100, discountType: null });
  const lists = { attachments: null, attachmentsToDelete: null, servicesToDelete: null };
  expect((await call('agreements.update', { id: 1, ...lists })).services).toHaveLength(1);
  expect(await call('expenses.create', { amount: 12, vat: '', accountAmount: null })).toMatchObject({
    accountAmount: 12,
  });
  expect(await call('taxes.create', { name: 'Corsica', rate: 13, category: '' })).toMatchObject({ category: 'S' });
});

test('a record as it was read names itself', async () => {
  const { call, draft, agreement } = await openFirmWithAgreement();
  const customer = await call('contacts.get', { id: 'lumen' });
  expect((await draft({ customer })).customer.value).toBe(customer.uid);
  const changes = { id: 1, services: [{ name: 'Audit' }], servicesToDelete: agreement.services };
  expect((await call('agreements.update', changes)).services).toMatchObject([{ name: 'Audit' }]);
});

test('a range may start at second 0, and an invoice may not', async () => {
  const { call, refusal, draft } = await openFirmWithAgreement();
  await draft();
  expect((await call('invoices.list', { dateStart: '0' })).total).toBe(1);
  expect((await refusal('invoices.update', { id: 1, issuedate: 0 })).errors).toHaveProperty('issuedate');
});

test('a refused tax says what to do', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  const bare = await refusal('invoices.create', { customer: 'lumen', services: [{ name: 'Audit', tax: 20 }] });
  expect(bare.detail).toContain('write 20%');
  await call('taxes.update', { id: 1, status: 'disabled' });
  expect((await refusal('agreements.generateInvoices', { id: 1 })).detail).toBe(
    '“Data engineer” of AGR-00001 has the tax “VAT 20%”, which is disabled. Give that service another tax.',
  );
});

test('a tax rate that would take a draft below its discount is refused, naming the draft', async () => {
  const { call, refusal, draft } = await openFirmWithAgreement();
  await draft({ discountValue: 15_000 });
  expect((await refusal('taxes.update', { id: 1, rate: 10 })).detail).toContain('INV-00001');
  expect(await call('taxes.get', { id: 1 })).toMatchObject({ rate: 20 });
});

test('a financial year that has ended is rolled forward, with a notice', async () => {
  const { call } = await openFirmWithAgreement();
  const year = { financial_year_start: '2022-04-01', financial_year_end: '2023-03-31' };
  const saved = await call('settings.updateLocalization', year);
  expect(saved).toMatchObject({ financial_year_start: '2026-04-01', notices: [{ code: 'year-rolled' }] });
  expect((await call('settings.updateLocalization', saved)).notices).toBeUndefined();
});

test('a correction refuses a figure that it does not take, and leaves the invoice whole', async () => {
  const { call, refusal, issued } = await openFirmWithAgreement();
  const { id, services } = await issued();
  expect((await refusal('corrections.credit', { id, total: 10 })).errors).toHaveProperty('total');
  expect((await refusal('corrections.cancel', { id, services })).errors).toHaveProperty('services');
  expect((await refusal('corrections.writeOff', { id, total: 10, reason: 'Lost' })).errors).toHaveProperty('total');
  const oneDay = [{ ...services[0], quantity: 1 }];
  expect(await call('corrections.credit', { id, services: oneDay })).toMatchObject({ total: 780 });
});

test('a remainder is not given up before its invoice', async () => {
  const { call, refusal, issued } = await openFirmWithAgreement();
  const { id } = await issued();
  await call('revenues.create', { invoice: id, amount: 15_209.5 });
  expect((await refusal('invoices.markPaid', { id, date: '2026-11-30' })).errors).toHaveProperty('date');
});

test('the name of a renewed service means the one that runs in the month', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  const renewal = { customer: 'lumen', inHouse: true, start: '2027-08-15', end: '2028-08-31' };
  await call('agreements.create', { ...renewal, services: [{ name: 'Data engineer' }] });
  const sheet = (month) => ({
    customer: 'lumen',
    month,
    entries: [{ service: 'data engineer', dayOfMonth: 2, day: 1 }],
  });
  expect((await call('timesheets.create', sheet('2026-11'))).entries[0].agreement.label).toBe('AGR-00001');
  expect((await call('timesheets.create', sheet('2027-09'))).entries[0].agreement.label).toBe('AGR-00002');
  expect((await refusal('timesheets.create', sheet('2027-08'))).detail).toContain('1 (AGR-00001), 2 (AGR-00002)');
});

test('an update that names something unknown is refused, not ignored', async () => {
  const { refusal } = await openFirmWithAgreement();
  expect(await refusal('agreements.update', { id: 1, attachmentsToDelete: [99] })).toMatchObject({ status: 404 });
  expect(await refusal('emailTemplates.update', { id: 'invoice', language: 'xx' })).toMatchObject({ status: 404 });
});
