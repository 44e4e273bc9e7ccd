import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Workspace } from '../../src/client/workspace.ts';

test.each([
  [undefined, undefined, true],
  [undefined, 'http://127.0.0.1:8420', true],
  [undefined, 'https://books.example', false],
  ['https://books.example', 'https://books.example/', true],
  ['https://books.example', 'http://books.example', false],
  ['https://books.example', 'https://boks.example', false],
])('a sign-in made at %s is offered to %s: %s', async (tokenUrl, url, isOffered) => {
  const home = mkdtempSync(join(tmpdir(), 'comptoir-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  await new Workspace({ env: { COMPTOIR_HOME: home } }).save({ token: 'secret', tokenUrl });
  expect(new Workspace({ env: { COMPTOIR_HOME: home, COMPTOIR_URL: url } }).hasToken).toBe(isOffered);
});
