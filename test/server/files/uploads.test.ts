import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/server/db/database.ts';
import { removeUnusedUploads } from '../../../src/server/files/unused.ts';
import { openServer } from '../../../src/server/index.ts';
import { png } from '../../bench/large-files.js';
import { november, openFirm, openFirmWithAgreement } from '../../support/firm.ts';
import { tallyRound } from '../../support/jobs.ts';
import { southCompany } from '../../support/people.ts';

const MiB = 2 ** 20;
const file = png('picture', 2, 2);

const upload = async (caller) => (await caller.call('files.uploadImage', { file })).fileName;
const refusal = (caller) => caller.refusal('files.uploadImage', { file });
const names = async (firm) =>
  (await firm.inDatabase((db) => db.selectFrom('files').select('name').orderBy('id').execute())).map(
    ({ name }) => name,
  );
const pass = (firm, days) =>
  firm.inDatabase((db) =>
    db
      .updateTable('files')
      .set({ created: sql`created - ${days * 86_400}`, unused_since: sql`unused_since - ${days * 86_400}` })
      .execute(),
  );
const weigh = (firm, name, megabytes) =>
  firm.inDatabase((db) =>
    db
      .updateTable('files')
      .set({ size: megabytes * MiB })
      .where('name', '=', name)
      .execute(),
  );
const photo = (caller, name) => caller.call('users.update', { id: 'claire', photo: name });

async function sweeperOf({ options }) {
  const database = await openDatabase(options.database);
  onTestFinished(() => database.close());
  return async () => (await tallyRound({ database, options }, removeUnusedUploads)).done;
}

describe('quota', () => {
  test('a company above it loses nothing, holds up no other, and can be given more', async () => {
    const firm = await openFirm();
    const name = await upload(firm);
    await photo(firm, name);
    const logo = await upload(firm);
    await weigh(firm, name, 12_000);
    expect(await refusal(firm)).toMatchObject({
      status: 413,
      code: 'upload-quota',
      detail: expect.stringMatching(/10000 MB.*COMPTOIR_UPLOAD_QUOTA_MB/),
    });
    expect((await firm.call('files.get', { name })).bytes).toEqual(file.bytes);
    expect((await firm.call('companies.create', { ...southCompany, logo })).logo).toMatch(/\.png$/);
    firm.options.uploadQuotaMegabytes = '13000';
    expect(await upload(firm)).toMatch(/\.png$/);
  });

  test('a user has a share for what nothing uses yet, and a larger one in all', async () => {
    const firm = await openFirm();
    const consultant = await firm.signInAs('ROLE_CONSULTANT');
    const name = await upload(consultant);
    await weigh(firm, name, 500);
    expect(await refusal(consultant)).toMatchObject({ status: 413, code: 'unused-uploads' });
    await upload(firm);
    await consultant.call('messages.send', { to: 'claire', subject: 'Scan', content: 'Here', attachments: [name] });
    expect(await upload(consultant)).toMatch(/\.png$/);
    await weigh(firm, name, 5000);
    expect(await refusal(consultant)).toMatchObject({
      code: 'upload-quota',
      detail: expect.stringContaining('5000 MB'),
    });
    expect(await upload(firm)).toMatch(/\.png$/);
  });

  test('tiny files fill it too', async () => {
    const firm = await openFirm();
    firm.options.uploadQuotaMegabytes = '1';
    for (let count = 0; count < 16; count += 1) await upload(firm);
    expect((await refusal(firm)).code).toBe('upload-quota');
  });

  test('one that is no number stops the start', async () => {
    const options = { database: { file: 'never-opened.db' }, uploadQuotaMegabytes: '10 GB' };
    await expect(openServer(options)).rejects.toThrow('COMPTOIR_UPLOAD_QUOTA_MB');
  });
});

describe('unused uploads', () => {
  test('go after a week at the next upload, with their bytes and a line in the audit log', async () => {
    const firm = await openFirm();
    const old = await upload(firm);
    await pass(firm, 6);
    const recent = await upload(firm);
    expect(await names(firm)).toEqual([old, recent]);
    await pass(firm, 2);
    const last = await upload(firm);
    expect(await names(firm)).toEqual([recent, last]);
    expect(await firm.inDatabase((db) => db.selectFrom('file_contents').select('id').execute())).toHaveLength(2);
    const removals = (db) =>
      db.selectFrom('audit_log').select(['username', 'label']).where('action', '=', 'delete').execute();
    expect(await firm.inDatabase(removals)).toEqual([{ username: 'comptoir', label: 'picture.png' }]);
  });

  test('have their week from when they were last used, however old they are', async () => {
    const firm = await openFirm();
    const sweep = await sweeperOf(firm);
    const name = await upload(firm);
    await pass(firm, 400);
    await photo(firm, name);
    await photo(firm, '');
    expect(await sweep()).toBe(0);
    await pass(firm, 6);
    expect(await sweep()).toBe(0);
    await pass(firm, 2);
    expect([await sweep(), await names(firm)]).toEqual([1, []]);
  });

  test('make room in a full company that has no server', async () => {
    const firm = await openFirm();
    const name = await upload(firm);
    await photo(firm, name);
    await weigh(firm, name, 10_000);
    await photo(firm, '');
    await refusal(firm);
    await pass(firm, 8);
    expect([await upload(firm)]).toEqual(await names(firm));
  });

  test('all go in one sweep, in every company, but those that something names', async () => {
    const firm = await openFirmWithAgreement();
    const invoice = await firm.issued({ attachments: [await upload(firm)] });
    const uses = [
      ['settings.updateCompanyInfo', 'logo'],
      ['settings.updateInvoice', 'logo'],
      ['languages.update', 'icon', { id: 1 }],
      ['users.update', 'photo', { id: 'claire' }],
      ['contacts.update', 'attachment', { id: 'lumen' }],
      ['timesheets.create', 'attachment', { customer: 'lumen', month: '2026-11', entries: november }],
      ['revenues.create', 'attachment', { invoice: invoice.id, amount: 5 }],
      ['expenses.create', 'attachment', { amount: 5 }],
      ['items.create', 'image', { sku: 'A', name: 'A', salePrice: 1 }],
    ];
    for (const [call, field, fields] of uses) await firm.call(call, { ...fields, [field]: await upload(firm) });
    await firm.call('messages.send', {
      to: 'claire',
      subject: 'Scan',
      content: 'Here',
      attachments: [await upload(firm)],
    });
    const used = await names(firm);
    expect(used).toHaveLength(uses.length + 2);
    const south = await firm.call('companies.create', { ...southCompany, logo: await upload(firm) });
    await firm.call('companies.update', { id: south.id, logo: await upload(firm) });
    const { logo } = await firm.call('companies.get', { id: south.id });
    for (let count = 0; count < 60; count += 1) await upload(firm);

    const sweep = await sweeperOf(firm);
    await sweep();
    // As if the attaching had left its mark, so that only the columns protect a file.
    await firm.inDatabase((db) =>
      db
        .updateTable('files')
        .set({ unused_since: Math.floor(Date.now() / 1000) })
        .execute(),
    );
    await pass(firm, 8);
    expect(await sweep()).toBe(63);
    expect(await names(firm)).toEqual([...used, logo]);
  });

  test('are removed by a server, with no request', async () => {
    const firm = await openFirm();
    await upload(firm);
    await pass(firm, 8);
    const logTo = { write: () => undefined };
    onTestFinished((await firm.server.listen({ host: '127.0.0.1', port: 0, isBehindProxy: false, logTo })).stop);
    await expect.poll(() => names(firm), { timeout: 60_000 }).toEqual([]);
  });

  test('stay when only another company names them', async () => {
    const firm = await openFirm();
    const name = await upload(firm);
    const { id } = await firm.call('companies.create', southCompany);
    await firm.inDatabase((db) => db.updateTable('companies').set({ logo: name }).where('id', '=', id).execute());
    await pass(firm, 8);
    expect([name, await upload(firm)]).toEqual(await names(firm));
  });

  test('are either attached or gone when the two race', async () => {
    const firm = await openFirm();
    const sweep = await sweeperOf(firm);
    for (let round = 0; round < 10; round += 1) {
      const name = await upload(firm);
      await pass(firm, 8);
      const attach = () => firm.send('users.update', { id: 'claire', photo: name });
      const [{ status }] =
        round % 2 ? await Promise.all([attach(), sweep()]) : (await Promise.all([sweep(), attach()])).reverse();
      expect(status).toBe((await names(firm)).includes(name) ? 200 : 404);
    }
  });
});
