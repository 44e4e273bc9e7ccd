import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type pg from 'pg';
import { postgresText } from '../../i18n/core/postgres.ts';
import { postgresRefusal } from './failures.ts';

const isWindows = process.platform === 'win32';
const FIELD = String.raw`((?:\\.|[^:\\])*)`;
const ENTRY = new RegExp(`^(?!#)${Array(5).fill(FIELD).join(':')}`);

/** A file of psql's, in the folder where it looks by default. */
export function psqlFile(name: string, windowsName: string): string {
  return isWindows ? join(process.env.APPDATA ?? '', 'postgresql', windowsName) : join(homedir(), name);
}

/** The first line that matches wins, as for psql. The driver's own reader takes the last, and prints warnings. */
function passwordIn(content: string, { host, port, database, user }: pg.Client): string | undefined {
  const unescaped = (field = ''): string => field.replace(/\\(.)/g, '$1');
  const wanted = [host.startsWith('/') ? [host, 'localhost'] : [host], [String(port)], [database], [user]];
  const entry = content
    .split(/\r?\n/)
    .map((line) => ENTRY.exec(line)?.slice(1))
    .find(
      (fields) => fields && wanted.every((names, at) => fields[at] === '*' || names.includes(unescaped(fields[at]))),
    );
  return entry && unescaped(entry[4]);
}

/** The driver calls this on its client, once the server has asked for a password that the address lacks. */
export async function passwordFromFile(this: pg.Client): Promise<string> {
  const file = process.env.PGPASSFILE || psqlFile('.pgpass', 'pgpass.conf');
  const stats = await stat(file).catch(() => undefined);
  const isExposed = stats?.isFile() && !isWindows && (stats.mode & 0o077) !== 0;
  const password = stats?.isFile() && !isExposed && passwordIn(await readFile(file, 'utf8').catch(() => ''), this);
  if (password) return password;
  // The server would keep the connection, and so this process, for a minute more.
  void this.end();
  throw postgresRefusal(
    (isExposed ? postgresText.exposedPasswords : postgresText.noPassword)({ user: String(this.user), file }),
  );
}
