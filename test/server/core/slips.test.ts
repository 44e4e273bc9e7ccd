import { expect, test } from 'vitest';
import { dataEngineer, legalDetails, lumen, november, openFirmWithAgreement } from '../../support/firm.ts';

const timesheet = { customer: 'lumen', month: '2026-11', entries: november };
const inHouse = { customer: 'lumen', inHouse: true, start: '2026-09-01', end: '2027-08-31' };
const said = (answer, code) => answer.notices?.find((notice) => notice.code === code)?.message;

test('a timesheet made twice is said on saving, on approving and on billing', async () => {
  const { call } = await openFirmWithAgreement();
  expect((await call('timesheets.create', timesheet)).notices).toBeUndefined();
  const twice = /^TS-00002 repeats days that TS-00001 has .*: 2, 3, .* 26, 30\. Take them off/;
  expect(said(await call('timesheets.create', timesheet), 'booked-twice')).toMatch(twice);
  expect(said(await call('timesheets.approve', { id: 2 }), 'booked-twice')).toMatch(twice);
  expect(said(await call('month.bill', { month: '2026-11', dryRun: true }), 'booked-twice')).toMatch(twice);
});

test('two halves of a day on two timesheets are no repeat', async () => {
  const { call } = await openFirmWithAgreement();
  await call('settings.updateCompanyInfo', legalDetails);
  const half = { ...timesheet, entries: [{ service: 'Data engineer', dayOfMonth: 2, day: 0.5 }] };
  await call('timesheets.create', half);
  await call('timesheets.create', half);
  expect((await call('timesheets.approve', { id: 2 })).notices).toBeUndefined();
});

test('days on an agreement that is not Active give a warning', async () => {
  const { call, agreement } = await openFirmWithAgreement();
  await call('agreements.update', { id: agreement.id, status: 0 });
  expect(said(await call('timesheets.create', timesheet), 'agreement-not-active')).toContain('AGR-00001');
});

test('a tax that is left out gives a warning, and one that is cleared does not', async () => {
  const { call, draft } = await openFirmWithAgreement();
  expect(said(await draft({ services: [{ name: 'Audit', price: 100 }] }), 'no-tax')).toContain('Audit');
  expect((await draft({ services: [{ name: 'Audit', price: 100, tax: null }] })).notices).toBeUndefined();
  const services = [dataEngineer, { name: 'Advice', quantity: 1, salePrice: 1, purchasePrice: 0 }];
  expect(said(await call('agreements.create', { ...inHouse, services }), 'no-tax')).toMatch(/on: Advice\.$/);
});

test('a movement dated in the future gives a warning, once', async () => {
  const { call, issued } = await openFirmWithAgreement();
  const payment = await call('revenues.create', { invoice: (await issued()).id, amount: 10, date: '2062-12-01' });
  expect(said(payment, 'future-date')).toContain('2062-12-01');
  expect((await call('revenues.update', { id: payment.id, amount: 11 })).notices).toBeUndefined();
});

test('cancelling says that the timesheet is a Draft again, and a draft is to be deleted', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  await call('timesheets.create', { ...timesheet, status: 2 });
  await call('timesheets.generateInvoices', { id: 1 });
  expect((await refusal('corrections.cancel', { id: 1 })).detail).toContain('delete it');
  await call('invoices.markSent', { id: 1 });
  expect(said(await call('corrections.cancel', { id: 1 }), 'timesheet-reopened')).toContain('TS-00001');
});

test('billing names what the seller lacks, and locking what is not billed', async () => {
  const { call } = await openFirmWithAgreement();
  await call('timesheets.create', { ...timesheet, status: 2 });
  const preview = async () => said(await call('month.bill', { month: '2026-11', dryRun: true }), 'seller-incomplete');
  expect(await preview()).toMatch(/company-info address=… siren=… tax=…$/);
  await call('settings.updateCompanyInfo', { address: '3 rue Neuve', siren: '123456782', tax: 'FR11123456782' });
  expect(await preview()).toBeUndefined();
  expect(said(await call('month.lock', { month: '2026-11' }), 'timesheets-unbilled')).toContain(': 1.');
});

test('a name that is not found is answered with the few that exist', async () => {
  const { call, refusal, signInAs } = await openFirmWithAgreement();
  expect((await refusal('expenses.create', { amount: 5, account: 'Cash' })).detail).toMatch(/among: Main account\.$/);
  const reserved = { ...dataEngineer, name: 'Reserved', consultant: 'claire' };
  await call('agreements.create', { ...inHouse, services: [reserved] });
  const consultant = await signInAs('ROLE_CONSULTANT');
  const entries = [{ service: 'Data enginer', dayOfMonth: 2, day: 1 }];
  expect((await consultant.refusal('timesheets.create', { ...timesheet, entries })).detail).toMatch(
    /among: Data engineer\.$/,
  );
});

test('an invoice for a customer with no agreement says so', async () => {
  const { call, refusal } = await openFirmWithAgreement();
  await call('contacts.create', { ...lumen, username: 'eole', company: 'Éole' });
  const { errors } = await refusal('invoices.create', { customer: 'eole', services: [{ name: 'Audit' }] });
  expect(errors.agreement).toContain('Éole has none yet');
});
