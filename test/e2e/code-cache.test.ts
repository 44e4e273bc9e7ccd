import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launcher } from '../support/command.ts';

test('an installation that cannot keep its code cache uses the user’s, and drops older builds there', () => {
  const folder = mkdtempSync(join(tmpdir(), 'comptoir-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['bin', 'dist/commands.cjs', 'package.json'])
    cpSync(join(launcher, '../..', path), join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'dist/cache'), 'in the way, even for root');
  const caches = join(folder, 'user/comptoir/code');
  mkdirSync(caches, { recursive: true });
  writeFileSync(join(caches, 'older-build.invoice'), '');
  const env = { XDG_CACHE_HOME: join(folder, 'user'), COMPTOIR_HOME: folder, COMPTOIR_LANG: 'en' };
  const run = () => {
    expect(
      execFileSync(process.execPath, [join(folder, 'bin/comptoir.js'), '--help'], { env, encoding: 'utf8' }),
    ).toContain('invoice');
    return readdirSync(caches).map((name) => ({ name, file: statSync(join(caches, name)).ino }));
  };

  const first = run();
  expect(first).toEqual([{ name: expect.stringContaining(process.versions.node), file: expect.any(Number) }]);
  expect(run()).toEqual(first);
});
