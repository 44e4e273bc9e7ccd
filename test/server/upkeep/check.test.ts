import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { english } from '../../../src/i18n/text.ts';
import { november, openFirmWithAgreement } from '../../support/firm.ts';
import { firmWithCommand } from '../../support/served-firm.ts';

test.each([
  ['update accounts set balance_minor = 1', 'balance_minor is 1, and should be 500000'],
  ['update invoices set due_minor = 1', 'due_minor is 1, and should be 1021000'],
  ['update invoices set stage = 4', 'stage is 4, and should be 3'],
  ['update invoices set home_total_minor = 1', 'home_total_minor is 1'],
  ["update invoice_lines set price = '600'", 'total_minor is 1521000, and should be 1404000'],
  ["update invoice_lines set price = '-600'", 'cannot be added up'],
  ['update invoice_vat set vat_minor = 1', 'invoice_vat is'],
  ['delete from transactions', 'transactions is ∅'],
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
