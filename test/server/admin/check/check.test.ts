import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { english, translator } from '../../../../src/i18n/text.ts';
import { dataEngineer, november, openEmptyServer, openFirmWithAgreement } from '../../../support/firm.ts';
import { openFirmWithDollars } from '../../../support/money.ts';
import { firmWithCommand } from '../../../support/served-firm.ts';

test.each([
  ['update accounts set balance_minor = 1', 'balance_minor is 1, and should be 500000'],
  ['update invoices set due_minor = 1', 'due_minor is 1, and should be 1021000'],
  ['update invoices set stage = 4', 'stage is 4, and should be 3'],
  ['update invoices set home_total_minor = 1', 'home_total_minor is 1'],
  ["update invoice_lines set price = '600'", 'total_minor is 1521000, and should be 1404000'],
  ["update invoice_lines set price = '-600'", 'cannot be added up'],
  ['update invoice_vat set vat_minor = 1', 'invoice_vat[1].vat_minor is 1, and should be 253500'],
  ['delete from transactions', 'count(transactions) is 0, and should be 1'],
  ['update revenues set home_minor = home_minor * 10', 'home_minor is 5000000, and should be 500000'],
  ["update revenues set date = '2026-01-01'", 'date is 2026-01-01, and should be 2026-12-01'],
  ["update series set next_number = 1 where name = 'customer'", 'next_number is 1, and should be 2'],
  ["update invoices set exchange_rate = 'x'", 'exchange_rate is x, and should be 1'],
  ["update invoice_lines set quantity = 'x'", 'is not a number'],
  ['update currencies set is_default = 0', 'count(currencies.is_default) is 0'],
  ['delete from timesheets', 'timesheet 1 (TS-00001) is missing'],
  ['update agreements set total_minor = 1', 'total_minor is 1, and should be 16380000'],
  ['update timesheets set days_micro = 1', 'days_micro is 1, and should be 19500000'],
])('after “%s”, the check says “%s”', async (statement, fault) => {
  const firm = await openFirmWithAgreement();
  await firm.call('revenues.create', { invoice: (await firm.issued()).id, amount: 5000 });
  await firm.call('timesheets.create', { customer: 'lumen', month: '2026-11', entries: november });
  expect((await firm.server.check()).faults).toEqual([]);
  await firm.inDatabase((db) => sql.raw(statement).execute(db));
  expect((await firm.server.check()).faults.map(english).join('\n')).toContain(fault);
});

test('a gap is listed, and only a mismatch fails the command', async () => {
  const { firm, cli } = await firmWithCommand();
  for (const _ of [1, 2, 3]) await firm.draft();
  await firm.call('invoices.delete', { id: 2 });
  expect(await cli.ok('db check')).toBe('Atelier Nord: the invoice numbers skip from INV-00001 to INV-00003.');
  await firm.inDatabase((db) => db.updateTable('accounts').set({ balance_minor: 5 }).execute());
  expect(await cli.run('db check')).toMatchObject({ code: 1, stdout: expect.stringContaining('balance_minor is 5') });
});

test('a lost billing is named, in both languages', async () => {
  const firm = await openFirmWithAgreement();
  const { id } = await firm.call('timesheets.create', {
    customer: 'lumen',
    month: '2026-11',
    entries: november,
    status: 2,
  });
  await firm.call('timesheets.generateInvoices', { id });
  await firm.inDatabase((db) => db.deleteFrom('billings').execute());
  const { faults } = await firm.server.check();
  expect(faults.map(english)).toEqual([
    'Atelier Nord, invoice 1 (INV-00001): count(billings) is 0, and should be 1. [What it bills]',
    'Atelier Nord, timesheet 1 (TS-00001): invoiced is 1, and should be 0. [Invoiced]',
  ]);
  expect(translator('fr')(faults[0])).toBe(
    'Atelier Nord, facture 1 (INV-00001) : count(billings) vaut 0 au lieu de 1. [Origine de la facturation]',
  );
});

test('a series is clean whatever people do to it, and is found set back after each step', async () => {
  const firm = await openFirmWithAgreement();
  const set = (settings) => firm.call('settings.updateInvoice', settings);
  const shift = (by) =>
    firm.inDatabase((db) =>
      sql`update series set next_number = next_number + ${by} where name = 'invoice'`.execute(db),
    );
  const steps = [
    () => firm.draft(),
    () => firm.draft({ invoiceNumber: 'INV-00003' }),
    () => firm.draft(),
    () => firm.draft(),
    () => firm.call('invoices.delete', { id: 4 }),
    () => firm.call('invoices.update', { id: 1, invoiceNumber: 'INV-00005' }),
    () => set({ number_prefix: 'F27-', number_digit: 3 }),
    () => firm.issued(),
    () => set({ next_number: 1 }),
    () => firm.draft({ invoiceNumber: 'ODD' }),
    () => set({ number_prefix: 'INV-', number_digit: 5, number_at: 'issue' }),
    () => firm.draft(),
    () => firm.issued(),
    () => firm.issued(),
  ];
  for (const step of steps) {
    await step();
    expect((await firm.server.check()).faults.map(english), String(step)).toEqual([]);
    await shift(-1);
    expect((await firm.server.check()).faults.map(english).join(), String(step)).toContain('next_number is');
    await shift(1);
  }
});

test('what changes with no line in the audit log raises no alarm', async () => {
  const firm = await openFirmWithDollars();
  const { call } = firm;
  const isClean = async () => expect((await firm.server.check()).faults.map(english)).toEqual([]);
  await call('currencies.update', { id: 'USD', rate: 1 });
  await call('currencies.update', { id: 'USD', rate: 2, isdefault: true });
  await isClean();
  await call('currencies.update', { id: 'EUR', isdefault: true });

  const { id } = await firm.draft({ currency: 'USD' });
  await call('currencies.update', { id: 'USD', rate: 1.1 });
  await call('taxes.update', { id: 1, rate: 21 });
  await isClean();
  await call('invoices.markSent', { id });
  await call('taxes.update', { id: 1, rate: 20 });

  const copy = { customer: 'lumen', inHouse: true, start: '2026-01-01', end: '2026-12-31', services: [dataEngineer] };
  await call('agreements.delete', { id: (await call('agreements.create', copy)).id });
  const billed = await call('agreements.create', copy);
  const { invoices } = await call('agreements.generateInvoices', { id: billed.id });
  await call('agreements.update', { id: billed.id, number: 'RENAMED' });
  await isClean();
  await call('invoices.markSent', { id: invoices[0].id });
  await call('corrections.credit', { id: invoices[0].id });

  const file = { name: 'bank.csv', bytes: Buffer.from('date,amount,label\n2026-11-03,-5,Coffee') };
  for (const account of [1, 2]) await call('statements.import', { account, file });
  await call('statements.match', { id: 1, expense: true });
  await call('expenses.update', { id: 1, account: 'Dollars', currency: 'USD' });
  await call('statements.match', { id: 2, transactions: [1] });
  await call('statements.unmatch', { id: 2 });
  await isClean();
  await call('statements.match', { id: 2, transactions: [1] });
  await call('expenses.delete', { id: 1 });
  await isClean();
});

test('invoices that were written with no audit line count in their series too', async () => {
  const { server, folder, clientFor, inDatabase } = await openEmptyServer();
  const { call } = clientFor(await server.setUpSample({ mailFolder: folder, invoices: 50 }, 'en'));
  await call('invoices.update', { id: 42, invoiceNumber: 'ODD' });
  await call('invoices.delete', { id: 42 });
  await call('timesheets.generateInvoices', { id: 1 });
  expect((await server.check()).faults.map(english)).toEqual([]);
  await inDatabase((db) => db.updateTable('series').set({ next_number: 42 }).where('name', '=', 'invoice').execute());
  expect((await server.check()).faults.map(english).join()).toContain('next_number is 42, and should be 52');
});
