// Adds a database of today's format to test/fixtures/formats/, with the story that formats.test.ts expects.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { root } from './sources.js';

const story = ['demo', 'month lock 2026-09', 'invoice send 42', 'invoice write-off 28 --amount 100 --reason Dispute'];

const home = mkdtempSync(join(tmpdir(), 'comptoir-format-'));
try {
  const env = { COMPTOIR_HOME: home, COMPTOIR_PROFILE: 'demo', COMPTOIR_LANG: 'en', COMPTOIR_TODAY: '2026-12-01' };
  for (const line of story)
    execFileSync(process.execPath, [join(root, 'bin', 'comptoir.js'), ...line.split(' ')], { env });

  const books = new Sqlite(join(home, 'demo', 'comptoir.db'));
  const target = join(
    root,
    'test',
    'fixtures',
    'formats',
    `format-${books.prepare('select version from format').pluck().get()}.db.gz`,
  );
  // The sign-in and the mail folder belong to this run.
  books.exec(
    `delete from sessions; update mail_settings set url = '', search = ''; delete from audit_log where table_name = 'mail_settings'`,
  );
  books.prepare('vacuum into ?').run(join(home, 'kept.db'));
  books.close();
  if (existsSync(target)) console.error(`${target} is already there, and stays as it is.`);
  else writeFileSync(target, gzipSync(readFileSync(join(home, 'kept.db')), { level: 9 }));
} finally {
  rmSync(home, { recursive: true, force: true });
}
