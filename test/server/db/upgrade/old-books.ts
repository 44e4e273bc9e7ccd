import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { openBooks } from '../../../../src/server/admin/companies/open-books.ts';
import { columnsIn } from '../../../../src/server/db/catalogue.ts';
import { migrations } from '../../../../src/server/db/migrations/index.ts';
import { openServer, restoreBackup } from '../../../../src/server/index.ts';
import { emptyPostgres, postgresUrl } from '../../../support/database.ts';

export const engines = postgresUrl ? ['sqlite', 'postgres'] : ['sqlite'];

/** Until the test ends, this version of Comptoir has one more migration. */
export function addMigration(migration) {
  migrations.push(migration);
  onTestFinished(() => void migrations.splice(migrations.indexOf(migration), 1));
}

/** Does the work as the version of Comptoir whose last format was this one. */
export async function inFormat(format, work) {
  const later = migrations.splice(format);
  try {
    return await work();
  } finally {
    migrations.push(...later);
  }
}

export async function emptyPlace(engine) {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-upgrade-'));
  const postgres = engine === 'postgres' && (await emptyPostgres());
  onTestFinished(async () => {
    if (postgres) await postgres.drop();
    rmSync(folder, { recursive: true });
  });
  return { folder, database: postgres ? { url: postgres.url } : { file: join(folder, 'comptoir.db') } };
}

/** The sample company as it was kept in a format, after the SQL of `edit`. Nothing has upgraded it yet. */
export async function oldBooks(engine, edit = '', format = 9) {
  const place = await emptyPlace(engine);
  const file = join(place.folder, 'comptoir.db');
  const kept = new URL(`../../../fixtures/formats/format-${format}.db.gz`, import.meta.url);
  writeFileSync(file, gunzipSync(readFileSync(kept)));
  new Sqlite(file).exec(edit).close();
  if (engine === 'postgres') await inFormat(format, () => restoreBackup({ ...place, backup: file }));
  return place;
}

/** Opens the books, which upgrades them, for one transaction. */
export async function inBooks({ database }, work = async () => undefined) {
  const books = await openBooks(database);
  return books.transaction('write', work).finally(books.close);
}

export const query = (place, statement) => inBooks(place, ({ run }) => run(statement));

/** Every row, by table. */
export async function contentsOf(transaction) {
  const contents = {};
  for (const { table } of await columnsIn(transaction))
    contents[table] ??= await transaction.run(`select * from ${table} order by 1`);
  return contents;
}

export async function serverOn({ database, folder }) {
  const server = await openServer({ database, today: '2026-12-01' });
  onTestFinished(server.close);
  const token = await server.setUpSample({ mailFolder: folder }, 'en');
  const call = async (endpoint, input = {}) => {
    const { status, body } = await server.dispatch({ endpoint, input, token, language: 'en', dates: 'iso' });
    if (status >= 400) throw new Error(body.detail);
    return body;
  };
  return { ...server, call };
}
