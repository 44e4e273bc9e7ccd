import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { topUpCompanies } from '../../../../src/server/admin/companies/starting-data.ts';
import { openDatabase } from '../../../../src/server/db/database.ts';
import { restoreBackup } from '../../../../src/server/index.ts';
import { openFirm } from '../../../support/firm.ts';
import { southCompany } from '../../../support/people.ts';
import {
  addMigration,
  contentsOf,
  emptyPlace,
  engines,
  inBooks,
  inFormat,
  oldBooks,
  query,
  serverOn,
} from './old-books.ts';

/** As if the release had known neither. */
const lacking = "delete from series where name = 'credit-note'; delete from email_templates where name = 'credit-note'";

const creditNoteData = async ({ run }) => ({
  series: await run("select number_prefix, number_digit, next_number from series where name = 'credit-note'"),
  wordings: await run(`select description, language, subject, content from email_templates
    join email_wordings on template_id = email_templates.id where name = 'credit-note' order by language`),
});

const ofNewCompany = async (read) => (await openFirm()).inTransaction(read);

describe.each(engines)('on %s', (engine) => {
  test('an upgrade gives a company the series and templates that a new one gets', async () => {
    const given = await inBooks(await oldBooks(engine, lacking), creditNoteData);
    expect(given).toEqual(await ofNewCompany(creditNoteData));
    expect([given.series.length, given.wordings.length]).toEqual([1, 2]);
  });

  test('so does the restore of an older backup', async () => {
    const [old, place] = [await oldBooks('sqlite', lacking), await emptyPlace(engine)];
    await restoreBackup({ ...place, backup: old.database.file });
    expect(await inBooks(place, creditNoteData)).toEqual(await ofNewCompany(creditNoteData));
  });

  test('an upgrade that stops before its top-up is undone, and the next one does both', async () => {
    const books = await oldBooks(engine, lacking);
    await expect(openDatabase(books.database, () => Promise.reject(new Error('stopped')))).rejects.toThrow('stopped');
    expect(await inFormat(9, () => query(books, 'select version from format'))).toEqual([{ version: 9 }]);
    expect((await inBooks(books, creditNoteData)).series).toHaveLength(1);
  });

  test('an upgrade gives a company the accountant’s role, with what a new one’s holds', async () => {
    const held = async ({ call }) => {
      const { apipermissions, permissions } = await call('roles.get', { id: 'accountant' });
      return [apipermissions.length, permissions.length];
    };
    expect(await held(await serverOn(await oldBooks(engine)))).toEqual(await held(await openFirm()));
  });

  test('claims that were booked with the salaries stay there, and other companies get their own account', async () => {
    const staffOf = async (format) =>
      (await (await serverOn(await oldBooks(engine, '', format))).call('settings.accounts')).staff;
    expect([await staffOf(18), await staffOf(9)]).toEqual(['421000', '421100']);
  });

  test('each company gets its own, in its language', async () => {
    const firm = await openFirm({ onPostgres: engine === 'postgres' });
    await firm.call('companies.create', { ...southCompany, language: 'fr' });
    const templates = ({ run }) =>
      run('select company_id, name, description, search from email_templates order by 1, 2');
    const founded = await firm.inTransaction(templates);
    await firm.inTransaction(({ run }) => run('delete from email_templates'));
    addMigration([]);
    expect(await inBooks(firm.options, templates)).toEqual(founded);
    expect(new Set(founded.map(({ description }) => description)).size).toBe(founded.length);
  });

  test('what people deleted stays deleted, and what they changed stays changed', async () => {
    const books = await oldBooks(engine, "update series set number_prefix = 'F-' where name = 'invoice'");
    const { call } = await serverOn(books);
    await call('emailTemplates.delete', { id: 'timesheet' });
    await call('emailTemplates.update', { id: 'invoice', subject: 'Our invoice' });
    await query(books, "delete from taxes where rate = '2.1'");
    await query(books, "update categories set reference = 'CA' where reference = 'SALES'");
    const { format, ...before } = await inBooks(books, contentsOf);
    addMigration([]);
    expect(await inBooks(books, contentsOf)).toEqual({ ...before, format: [{ version: format[0].version + 1 }] });
  });

  test('a default that is newer than the books is added once, unless the company has its own', async () => {
    const books = await oldBooks(engine, "delete from taxes where rate = '2.1'; update categories set name = 'Ours'");
    const before = await inBooks(books, contentsOf);
    for (const _ of [1, 2]) await inBooks(books, (transaction) => topUpCompanies(transaction, 1));
    const taxes = [...before.taxes, expect.objectContaining({ rate: '2.1', category: 'S', company_id: 1 })];
    expect(await inBooks(books, contentsOf)).toEqual({ ...before, taxes });
  });
});

const formats = readdirSync(new URL('../../../fixtures/formats/', import.meta.url)).map((name) =>
  Number(/\d+/.exec(name)),
);

// If this fails, add a migration, even an empty one, and give its format as the `since` of a new default.
test.each(formats)('a company of format %i ends with all that a new one starts with', async (format) => {
  const [fresh, upgraded] = [
    await ofNewCompany(contentsOf),
    await inBooks(await oldBooks('sqlite', '', format), contentsOf),
  ];
  for (const table of ['series', 'email_templates', 'payment_methods', 'categories', 'taxes', 'roles']) {
    const keysIn = (contents) => contents[table].map(({ reference, name }) => reference ?? name);
    expect(keysIn(upgraded), table).toEqual(expect.arrayContaining(keysIn(fresh)));
  }
});
