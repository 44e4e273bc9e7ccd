import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { commandHome } from '../support/command.ts';
import { blocksOf, read, root, runScript } from './run-script.ts';

const run = promisify(execFile);
const docs = readdirSync(join(root, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...docs.map((name) => `docs/${name}`)];
const scriptOf = (page) => blocksOf(page).join('\n');
/** The office manager's guide needs a firm's own files, and has its own test. */
const withExamples = pages.filter((page) => scriptOf(page) && page !== 'docs/guides/office-manager.md');

const sample = commandHome();
beforeAll(() => sample.ok('demo'));
afterAll(sample.close);

test.each(withExamples)('the examples of %s run, in order', async (page) => {
  const { home, env, close } = commandHome();
  onTestFinished(close);
  const script = scriptOf(page);
  cpSync(join(sample.home, 'demo'), join(home, 'demo'), { recursive: true });
  for (const name of ['receipt.pdf', 'days.csv', 'note.md']) writeFileSync(join(home, name), 'A file of the reader’s.');
  cpSync(join(root, 'test', 'fixtures', 'statements', 'xml.ofx'), join(home, 'november.ofx'));

  const profile = script.includes('comptoir init') ? {} : { COMPTOIR_PROFILE: 'demo' };
  const { stderr } = await runScript({ home, env }, script, profile);
  expect(stderr).toContain('+ comptoir');
});

test('the command reference is the help', async () => {
  await expect(
    run(process.execPath, [join(root, 'scripts', 'command-reference.js'), '--check']),
  ).resolves.toMatchObject({ stderr: '' });
});

test('the README lists every page, and no link is dead', () => {
  for (const page of pages.slice(1)) expect(read('README.md')).toContain(`](${page})`);
  for (const page of [...pages, 'CONTRIBUTING.md']) {
    const targets = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(
      targets.filter((target) => !existsSync(join(root, dirname(page), target))),
      page,
    ).toEqual([]);
  }
});
