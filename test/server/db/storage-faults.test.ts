import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { Workspace } from '../../../src/client/workspace.ts';
import { openDatabase } from '../../../src/server/db/database.ts';
import { dispatch } from '../../../src/server/dispatch.ts';
import { commandHome } from '../../support/command.ts';
import { openFirm } from '../../support/firm.ts';

const NOBODY = 65_534;

async function setUpHome() {
  const cli = commandHome();
  onTestFinished(cli.close);
  await cli.init();
  const folder = join(cli.home, 'default');
  return { cli, folder, file: join(folder, 'comptoir.db') };
}

/** Root may write anywhere, so a test of permissions runs as someone else. */
async function withoutPrivilege(work) {
  if (process.geteuid() !== 0) return work();
  process.seteuid(NOBODY);
  return work().finally(() => process.seteuid(0));
}

test('a write that does not fit is refused whole, and works once there is room', async () => {
  const firm = await openFirm({ onPostgres: false });
  const database = await openDatabase(firm.options.database);
  onTestFinished(database.close);
  const limitPages = (count) =>
    database.transaction('read', ({ db }) => sql.raw(`pragma max_page_count = ${count}`).execute(db));
  const input = { file: { name: 'big.txt', bytes: Buffer.alloc(1_000_000, 'a') } };
  const upload = () =>
    dispatch(
      { database, options: firm.options },
      { endpoint: 'files.uploadFile', input, token: firm.token, language: 'en', dates: 'iso' },
    );

  await limitPages(1);
  expect((await upload()).body).toMatchObject({
    status: 507,
    code: 'disk-full',
    detail: expect.stringContaining(firm.folder),
  });
  expect(await firm.inDatabase((db) => db.selectFrom('files').select('id').execute())).toEqual([]);
  await limitPages(1_000_000);
  expect((await upload()).status).toBe(201);
});

test.skipIf(!process.geteuid)('a read-only folder is named, and left as it was', async () => {
  const { cli, folder, file } = await setUpHome();
  const workspace = new Workspace({ env: cli.env });
  // Loads, with privilege, the code that the calls below run.
  await workspace.client.call('taxes.list', {});
  await workspace.save({ language: 'en' });
  await workspace.close();
  const before = readFileSync(file);
  for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o444);
  chmodSync(cli.home, 0o755);
  chmodSync(folder, 0o555);
  onTestFinished(() => chmodSync(folder, 0o700));

  const named = { message: expect.stringContaining(folder) };
  await withoutPrivilege(async () => {
    await expect(workspace.client.call('taxes.create', { name: 'New', rate: 1 })).rejects.toMatchObject({
      code: 'read-only',
      ...named,
    });
    await expect(workspace.save({ language: 'fr' })).rejects.toMatchObject({ code: 'local-file', ...named });
  });
  expect(readFileSync(file).equals(before)).toBe(true);
});

test.each([
  ['overwritten', (bytes) => Buffer.alloc(bytes.length, 'x')],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['zeroed in the middle', (bytes) => Buffer.from(bytes).fill(0, 8192, bytes.length - 8192)],
])('a database that was %s is left alone, and a backup takes its place', async (_, damage) => {
  const { cli, folder, file } = await setUpHome();
  await cli.ok('db backup good.backup');
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  for (const line of ['invoice list', 'db check', 'db backup good.backup']) {
    expect(await cli.run(line)).toMatchObject({ code: 1, stderr: expect.stringContaining(`${file} is damaged`) });
  }
  await cli.ok('db restore good.backup --yes');
  expect(await cli.ok('whoami')).toContain('claire');
  const aside = readdirSync(folder).find((name) => name.endsWith('.damaged'));
  expect(readFileSync(join(folder, aside)).equals(damaged)).toBe(true);
});

test.each(['{"token": "ab', '[]', '{"url": 5}', ''])(
  'a profile that holds %j is named, and left as it was',
  async (content) => {
    const cli = commandHome();
    onTestFinished(cli.close);
    const path = join(cli.home, 'profile.json');
    writeFileSync(path, content);
    const env = { COMPTOIR_HOME: join(cli.home, '..'), COMPTOIR_PROFILE: basename(cli.home) };
    expect(await cli.run('invoice list', { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`${path} is damaged`),
    });
    expect(readFileSync(path, 'utf8')).toBe(content);
  },
);
