import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newWorkspace, openConsole } from '../../support/console.ts';

/** Claire writes to herself, so each subject is both in her inbox and in Sent. */
async function mailboxWith(subjects, content = 'Some **bold** words', env = {}) {
  const workspace = await newWorkspace();
  const { client } = workspace;
  for (const subject of subjects) await client.call('messages.send', { to: 'claire', subject, content });
  const ui = await openConsole(workspace, { route: '/message/inbox', env });
  const rows = async (folder) => (await client.call('messages.list', { folder, size: 50 })).rows;
  return { ui, client, rows };
}

test('opening a message renders it and marks it as read; an action there returns to the inbox', async () => {
  const { ui, rows } = await mailboxWith(['Budget']);
  expect(ui.screen()).toMatch(/Inbox +1 │[\s\S]*●☆ +claire +Budget/);
  expect(await ui.press('<enter>')).toMatch(/From +claire <claire@example.com>[\s\S]*Some bold words/);
  expect(await rows('inbox')).toMatchObject([{ readStatus: 1 }]);
  expect(await ui.press('u')).toContain('●☆');
  expect(ui.route()).toBe('/message/inbox');
  expect(await rows('inbox')).toMatchObject([{ readStatus: 0 }]);
});

test('marked rows are starred, labelled and deleted together, across pages', async () => {
  const { ui, rows } = await mailboxWith(['M1', 'M2', 'M3', 'M4', 'M5', 'M6']);
  expect(ui.screen()).toContain('Showing 1 - 5 of 6');
  expect(await ui.press('<space>l<space>')).toContain('2 marked');
  await ui.press('s');
  expect((await rows('important')).map(({ subject }) => subject)).toEqual(['M6', 'M1']);
  expect(await ui.press('t')).toContain('Enter label name!');
  await ui.press('Urgent<enter>');
  const filtered = await ui.press('f<enter>');
  expect(filtered).toContain('M1');
  expect(filtered).not.toContain('M2');
  expect(await ui.press('<tab>')).toContain('M2');
  expect(await ui.press('<tab>*d')).toContain('Are you sure to delete?');
  expect(await ui.press('y')).toContain('No rows found!');
  expect(await ui.press('<tab>bd')).toContain('deleted from Trash');
  await ui.press('y');
  expect([(await rows('inbox')).length, (await rows('trash')).length]).toEqual([5, 0]);
});

test('compose checks its fields, edits several lines and attaches a file that then opens', async () => {
  const { ui, rows } = await mailboxWith([]);
  writeFileSync(join(ui.cwd, 'quotes.txt'), 'hello');
  expect(await ui.press("ncla<enter>Re: l'impayé ?<ctrl-s>")).toContain('is required');
  await ui.press('one<enter>three<up><end><enter>two');
  await ui.press(`<ctrl-t><ctrl-u>${join(ui.cwd, 'quotes.txt')}<enter>`);
  expect(await ui.press('<ctrl-s>')).toContain('Message sent to claire!');
  expect(await rows('inbox')).toMatchObject([{ subject: "Re: l'impayé ?", content: 'one\ntwo\nthree' }]);
  expect(await ui.press('<enter>')).toMatch(/Attachments +quotes.txt/);
  await ui.press('o<enter>');
  expect(readFileSync(ui.opened[0], 'utf8')).toBe('hello');
});

test('a reply is addressed and titled, can be written in $EDITOR, and Discard clears it', async () => {
  const { ui, rows } = await mailboxWith(['Budget'], 'How much?', { EDITOR: 'echo Plenty >' });
  expect(await ui.press('R')).toMatch(/claire ▾[\s\S]*Re: Budget[\s\S]*How much\?/);
  await ui.press('<ctrl-e>');
  await ui.waitFor('Plenty');
  await ui.press('<ctrl-s>');
  expect((await rows('inbox'))[0]).toMatchObject({ subject: 'Re: Budget', content: 'Plenty' });
  expect(await ui.press('Rdraft<ctrl-d><ctrl-y>')).not.toMatch(/draft|Subject.*Re: Budget/);
});

test('a folder opens by its name, and an unknown one says which there are', async () => {
  const { ui } = await mailboxWith(['Budget']);
  expect(await ui.go('/message/Corbeille')).toContain('▸ Trash');
  expect(await ui.go('/message/drafts')).toContain('There is no folder “drafts”');
});

test('escape sequences and markup in a message show as text in the list, the message and a reply', async () => {
  const content = 'a \x1b[2Jb \x1b]0;title\x07 &#27;[41m <b>A & B</b> [here](https://a.example/\x1b[42m)';
  const { ui } = await mailboxWith(['Odd'], content);
  for (const screen of [ui.screen(), await ui.press('<enter>'), await ui.press('R')])
    expect(screen).toContain('a �[2Jb �]0;title� &#27;[41m <b>A & B</b>');
  for (const sequence of ['\x1b[2Jb', '\x1b]0;title', '\x1b]8', '\x1b[41m', '\x1b[42m'])
    expect(ui.written.join('')).not.toContain(sequence);
});
