import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/server/db/database.ts';
import { emptyPostgres } from './database.ts';

// Running the migrations takes longer than most tests, so each process runs them once and copies the result.
let sqliteModel: Promise<Buffer> | undefined;
let postgresModel: Promise<string> | undefined;

async function migrated(location) {
  await (await openDatabase(location)).close();
}

async function makeSqliteModel() {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-model-'));
  const file = join(folder, 'comptoir.db');
  await migrated({ file });
  const bytes = readFileSync(file);
  rmSync(folder, { recursive: true });
  return bytes;
}

async function makePostgresModel() {
  const { name, url } = await emptyPostgres();
  await migrated({ url });
  return name;
}

/** Writes a file with today's tables and no company. */
export async function blankSqlite(file: string) {
  sqliteModel ??= makeSqliteModel();
  writeFileSync(file, await sqliteModel, { mode: 0o600 });
}

/** The same, as a database of the test cluster. */
export async function blankPostgres() {
  postgresModel ??= makePostgresModel();
  return emptyPostgres(await postgresModel);
}
