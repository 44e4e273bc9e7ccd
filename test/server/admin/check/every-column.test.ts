import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { checkBooks } from '../../../../src/server/admin/check/check.ts';
import { bookkeeping } from '../../../../src/server/core/audit.ts';
import { linksIn } from '../../../../src/server/db/catalogue.ts';
import { choicesIn, columnsIn } from '../../../support/schema.ts';
import { openBusyBooks } from './busy-books.ts';

/**
 * No report and no billing run reads these. A link of theirs that leads nowhere, or to another company, is still
 * found. Any other table is part of the books: each of its columns is changed, and one of its rows is deleted.
 */
const outsideTheBooks = {
  'who may sign in and do what':
    /^(installation|sessions|tokens|sign_in_failures|password_links|roles|(role_)?(api_)?permissions)$/,
  'mail and messages':
    /^(mails|sent_copies|mail_settings|mail_vouchers|email_templates|email_wordings|messages|message_labels|message_files)$/,
  'what was exchanged with the platform, which has its own test': /^(platform_settings|exchanges|exchange_files)$/,
  'the program’s own state': /^(format|languages|idempotency_keys)$/,
  'what the check compares with': /^audit_log$/,
};

/** What the check cannot find, and why. */
const unseen = {
  'It is wording, a contact detail or a preference, and no figure comes from it': [
    /^(invoice_parties|credit_note_lines|invoice_vat|credit_note_vat)\.(?!.*(_id|_minor|rate|category|price|quantity)$)/,
    /^companies\.(?!.*_(id|minor)$|locked_month|timezone|year_|number_at|due_days|supply|vat_basis|vat_on_debits$)/,
    /^users\.(?!.*_(id|minor)$)/,
    /^files\.(original_name|type|user_id|unused_since)$/,
    /^transactions\.description$/,
    /^accounts\.is_default$/,
  ],
  'A tax or a category that came with the company, and was never edited or used, left no trace': [
    /^(taxes|categories) deleted/,
  ],
  'It keeps what a setting, a rate or the lock was on that day, which nothing repeats': [
    /^invoices\.(vat_on_debits|supplied_on)$/,
    /^accounts\.opening_rate/,
  ],
  'Nothing repeats when things happened to an invoice, nor that it was mailed or reminded of': [
    /^invoice_events\.(date|stage|detail)$/,
    /^invoice_events(\.invoice_id| deleted) \(later\)$/,
  ],
  'Nothing repeats a line as it was generated, before any edit': [/^billings\.(service_id|name|detail|net_minor)$/],
  'Only the bank’s file says so, and no report reads it': [
    /^statement_lines\.(date|label|counterparty|reference|payee_key|fingerprint|bank_id|fee_minor|is_reversal)$/,
    /^statement_lines(\.account_id|\.amount_minor|\.fee_minor| deleted) \(never matched\)$/,
  ],
  'Only the run’s own file repeats it': [/^run_items\.(transfer|name|iban|label)$/],
  'It only steers the next import of a statement': [/^(withdrawn_lines|statement_readings)[. ]/],
  'It only keeps a second import of the file from repeating the expense': [
    /^imported_expenses(\.payment_id|\.fingerprint| deleted)$/,
  ],
};

/** The schema's own constraints leave no way to make these changes. */
const impossible = [
  ...['companies', 'users', 'files', 'currencies', 'accounts', 'contacts', 'agreements'].map(
    (table) => `${table} deleted`,
  ),
  ...['revenues', 'payments', 'transfers', 'claims', 'bills', 'payment_runs'].map((table) => `${table} deleted`),
  'files.name',
  'file_contents.file_id',
  'series.company_id',
  'taxes.company_id (starting)',
  'accounts.company_id (starting)',
  'invoice_parties.side',
  'transactions.revenue_id',
  'transactions.payment_id',
];

/** The last row that takes a change gets it. Rows of a kind that is checked otherwise get amounts and links changed too. */
const kindsOfRow = {
  companies: { '': 'id = 1' },
  accounts: { starting: 'id = 1' },
  taxes: { starting: 'id < 6' },
  billings: { '': "kind = 'time'" },
  series: { 'of invoices': "name = 'invoice'" },
  invoices: { imported: 'imported = 1', draft: 'stage = 0' },
  invoice_events: { '': "event = 'issued'", later: "event = 'payment-added'" },
  statement_lines: { 'never matched': 'was_matched = 0' },
};

const isFigure = (column) => /_(minor|micro)$|(price|rate|quantity|amount|next_number)$/.test(column);

/** Values close to this one, of which the table's constraints should take one. */
function near(value, choices) {
  if (typeof value === 'number') return value === 0 ? [1] : [value - 1, value + 1];
  if (Buffer.isBuffer(value)) return [value.subarray(1)];
  if (value === null) return ['1'];
  if (/^\d{4}-\d\d/.test(value)) return ['2001', '2099'].map((year) => year + value.slice(4));
  if (/^-?[\d.]+$/.test(value)) return [String(Number(value) + 1)];
  return [`${value}x`, ...choices];
}

async function* changesTo(transaction, table, column, link, condition) {
  const { db } = transaction;
  const all = async (query) => (await query.execute(db)).rows;
  const [name, field] = [sql.table(table), sql.ref(column ?? 'id')];
  const chosen = sql.raw(condition);
  const own = table === 'companies' ? sql`` : sql`and company_id = 1`;
  const rows = await all(sql`select * from ${name} where ${chosen} ${own} order by ${field} is null, id desc`);
  if (rows.length === 0) throw new Error(`The books of this test need a row in ${table}`);
  if (!column) {
    yield rows.map(({ id }) => sql`delete from ${name} where id = ${id}`);
    return;
  }
  const setTo = (valuesFor) =>
    rows.flatMap(({ id, [column]: stored }) =>
      valuesFor(stored)
        .filter((value) => value !== stored)
        .map((value) => sql`update ${name} set ${field} = ${value} where id = ${id}`),
    );
  if (!link) {
    const choices = await choicesIn(transaction);
    yield setTo((stored) => near(stored, choices));
    return;
  }
  // A record of the same company is the hardest to tell from the right one.
  const parents = await all(sql`select * from ${sql.table(link.parent)} order by id desc`);
  yield setTo(() => parents.filter(({ company_id = 1 }) => company_id === 1).map((parent) => parent[link.target]));
  yield setTo(() => [null]);
}

/** Makes the first of these changes that the database takes, checks, and rolls back. */
async function outcomeOf(firm, statements) {
  const rollback = new Error('The change is not kept');
  for (const statement of statements) {
    let [isRefused, report] = [false, undefined];
    const tried = firm.inTransaction(async (transaction) => {
      await statement.execute(transaction.db).catch((error) => {
        isRefused = /^(23|SQLITE_CONSTRAINT)/.test(error.code);
        throw error;
      });
      report = await checkBooks(transaction, firm.options);
      throw rollback;
    });
    await tried.catch((error) => isRefused || error === rollback || Promise.reject(error));
    if (report) return report.faults.length > 0 ? 'found' : 'missed';
  }
  return 'refused';
}

test('every column of the books is changed in turn, and a row of every table deleted, and the check finds it', async () => {
  const firm = await openBusyBooks();
  expect((await firm.server.check()).faults).toEqual([]);
  const outcomes = { found: [], missed: [], refused: [] };

  const [links, columns] = [await firm.inTransaction(linksIn), await firm.inTransaction(columnsIn)];
  const isOutside = ({ table }) => Object.values(outsideTheBooks).some((pattern) => pattern.test(table));
  expect(columns.filter((one) => isOutside(one) && isFigure(one.column))).toEqual([]);
  for (const { table, column } of columns.filter((one) => !isOutside(one))) {
    const link = links.find(({ child, field }) => child === table && field === column);
    if (bookkeeping.has(column) && column !== 'id' && !link) continue;
    const isDeletion = column === 'id';
    for (const [kind, condition] of Object.entries({ '': '1 = 1', ...kindsOfRow[table] })) {
      if (kind && !isDeletion && !link && !isFigure(column)) continue;
      const changes = await firm.inTransaction(async (transaction) => {
        const all = [];
        for await (const statements of changesTo(transaction, table, isDeletion ? undefined : column, link, condition))
          all.push(statements);
        return all;
      });
      const seen = [];
      for (const statements of changes) seen.push(await outcomeOf(firm, statements));
      const outcome = ['missed', 'found', 'refused'].find((one) => seen.includes(one));
      outcomes[outcome].push(`${table}${isDeletion ? ' deleted' : `.${column}`}${kind && ` (${kind})`}`);
    }
  }

  const excuses = Object.values(unseen).flat();
  expect(outcomes.missed.filter((change) => !excuses.some((excuse) => excuse.test(change)))).toEqual([]);
  expect(excuses.filter((excuse) => !outcomes.missed.some((change) => excuse.test(change)))).toEqual([]);
  expect(outcomes.refused.filter((change) => !impossible.some((one) => change.startsWith(one)))).toEqual([]);
});
