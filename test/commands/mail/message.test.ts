import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commandHome } from '../../support/command.ts';

const cli = commandHome();
beforeAll(() => cli.init());
afterAll(cli.close);

test('a message is sent from stdin, read, answered, marked, labelled and deleted', async () => {
  const file = join(cli.home, 'notes.txt');
  writeFileSync(file, 'hello');
  const sent = await cli.run(
    `message send --to claire --subject Budget --content - --attach ${file} --attach ${file}`,
    {
      input: 'Line **one**\n\x1b[2Jtwo\n',
    },
  );
  expect(sent).toMatchObject({ code: 0, stdout: '1\n' });
  expect(await cli.ok('message list --unread')).toMatch(/^2\t[\d-]{10}\tclaire\tBudget\tunread\t\t\t/);

  const out = join(cli.home, 'out');
  expect(await cli.ok(`message read 2 --out ${out}`)).toMatch(
    /^Subject: Budget\nFrom: [\s\S]*\n\nLine \*\*one\*\*\n�\[2Jtwo$/,
  );
  expect(readdirSync(out)).toEqual(['notes (2).txt', 'notes.txt']);
  expect(await cli.ok('message list --unread')).toBe('');

  expect(await cli.json('message reply 2 --content Thanks')).toMatchObject({ subject: 'Re: Budget' });
  expect(await cli.json('message reply 4 --content Again')).toMatchObject({ subject: 'Re: Budget' });
  await cli.ok('message mark important 2');
  await cli.ok('message label Urgent 2 4');
  expect(await cli.ok('message list important --label urgent')).toMatch(/^2\t.*\tread\timportant\tUrgent\t.*$/);
  expect((await cli.run('message delete 2')).code).toBe(2);
  expect((await cli.run('message delete - --yes', { input: '2\n4\n' })).code).toBe(0);
  expect(await cli.ok('message folders')).toContain('trash\tTrash\t1');
});

test('a refusal names the flag, and a mistyped id leaves no label behind', async () => {
  const refused = await cli.run("message send --to claire --subject ' ' --content y");
  expect(refused.code).toBe(2);
  expect(refused.stderr).toContain('--subject');
  expect((await cli.run('message label Stray 999')).code).toBe(3);
  expect(await cli.ok('message labels')).not.toContain('Stray');
});
