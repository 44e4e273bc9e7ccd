import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { openServer } from '../../../../src/server/index.ts';

test('in format 9, each setting is its chooser’s whoever saved last, and a claimed mail may have left', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-format-'));
  const file = join(folder, 'comptoir.db');
  writeFileSync(file, gunzipSync(readFileSync(new URL('../../../fixtures/formats/format-9.db.gz', import.meta.url))));
  const books = new Sqlite(file);
  const [superadmin, other] = books.prepare('select username from users order by id').pluck().all();
  const audit =
    books.prepare(`insert into audit_log (company_id, at, username, action, table_name, record_id, label, changes)
    values (1, 0, ?, 'update', 'mail_settings', 1, '', ?)`);
  audit.run(other, '{"url":["","smtp://theirs.example"],"saved_by":[1,2]}');
  audit.run(superadmin, '{"sender":["","books@firm.example"],"saved_by":[2,1]}');
  books.exec(`update mail_settings set url = 'smtp://theirs.example', sender = 'books@firm.example', saved_by = 1;
    update mails set status = 'queued', claimed_by = '1@elsewhere', claimed_until = 1`);
  books.close();

  const server = await openServer({ database: { file }, today: '2026-12-01' });
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
  const token = await server.setUpSample({ mailFolder: folder }, 'en');
  const rowsOf = async (endpoint) =>
    (await server.dispatch({ endpoint, input: {}, token, language: 'en', dates: 'iso' })).body.rows;
  expect((await rowsOf('mailSettings.choices')).filter(({ isRoute }) => isRoute)).toMatchObject([
    { name: 'url', chosenBy: [other], trusted: false },
    { name: 'from', chosenBy: [superadmin], trusted: true },
  ]);
  expect(await rowsOf('mails.list')).toMatchObject([{ status: 'queued', unconfirmed: true }]);
});
