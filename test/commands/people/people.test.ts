import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../../support/command.ts';

const cli = commandHome();
beforeAll(() => cli.init());
afterAll(cli.close);

test('a new user’s link is shown when no mail can carry it', async () => {
  const { stdout, stderr } = await cli.run(
    'user create --username nadia --email nadia@example.com --firstname Nadia --lastname Morel --role consultant',
  );
  expect(stdout).toBe('2\n');
  expect(stderr).toContain('comptoir auth activate nadia@example.com');
});

test('a role gains and loses permissions by route, and a duplicate keeps them', async () => {
  await cli.ok('role create --name Auditor');
  await cli.ok("role grant Auditor /business/taxes '* /taxes*'");
  expect((await cli.run("role revoke Auditor 'post /taxes' '* /taxes/{id}'")).stderr).toContain('lost 4');
  await cli.ok('role duplicate Auditor --name Reviewer');
  expect(await cli.ok('role permissions Reviewer')).toBe('/business/taxes\tTaxes\tyes\nGET /taxes\tList taxes\tyes');
  expect((await cli.run('role grant Auditor /nowhere')).code).toBe(3);
});

test('a year of holidays is filled once', async () => {
  expect((await cli.run('holiday fill 2045')).stderr).toContain('11 holidays');
  expect((await cli.run('holiday fill 2045')).stderr).toContain('already');
  expect(await cli.ok('holiday list --from 2045-12-01')).toContain('2045-12-25');
});

test('commands speak an added language, and English where it has no label', async () => {
  const env = { COMPTOIR_LANG: '' };
  const path = join(cli.home, 'de.json');
  await cli.ok('language create --name Deutsch --code de');
  const labels = JSON.parse(await cli.ok('language export-labels'));
  writeFileSync(path, JSON.stringify(labels));
  expect((await cli.run(`language import-labels de ${path}`)).code).toBe(2);
  labels['Your language is now {name}.'] = 'Ihre Sprache ist jetzt {name}.';
  labels['No permission was missing.'] = 'Keine Berechtigung fehlte.';
  writeFileSync(path, JSON.stringify(labels));
  await cli.ok(`language import-labels de ${path}`);
  expect((await cli.run('language use de', { env })).stderr).toBe('Ihre Sprache ist jetzt Deutsch.\n');
  expect((await cli.run('api-permission generate', { env })).stderr).toBe('Keine Berechtigung fehlte.\n');
  expect((await cli.run('holiday fill 2046', { env })).stderr).toContain('holidays were added');
});
