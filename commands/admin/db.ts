import { resolve } from 'node:path';
import { expandHome } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { Problem } from '../../src/domain/problem.ts';
import { upkeepText } from '../../src/i18n/admin/backup.ts';
import type { Command, Verb } from '../core/command.ts';
import { confirm, passwordStdinFlag, readPassword, yesFlag } from '../core/prompt.ts';

const check: Verb = {
  name: 'check',
  summary: upkeepText.check,
  examples: ['db check'],
  async run({ workspace, print, note, t }) {
    const { records, faults, gaps } = await (await workspace.server()).check();
    for (const finding of [...gaps, ...faults]) print(oneLine(t(finding)));
    if (faults.length > 0) throw new Problem(500, 'check-failed', upkeepText.unclean({ count: faults.length }));
    note(upkeepText.clean({ count: records }));
  },
};

const backup: Verb = {
  name: 'backup',
  summary: upkeepText.backup,
  arguments: '<FILE>',
  examples: ['db backup books.backup'],
  async run({ workspace, print }, _, [file = '']) {
    await (await workspace.server()).backUp(resolve(expandHome(file)), workspace.folder);
    print(file);
  },
};

const restore: Verb = {
  name: 'restore',
  summary: upkeepText.restore,
  arguments: '<FILE>',
  flags: [yesFlag],
  examples: ['db restore books.backup'],
  async run(context, flags, [file = '']) {
    await confirm(context, flags, upkeepText.confirmRestore({ file }));
    const kept = await context.workspace.restore(resolve(expandHome(file)));
    context.note(upkeepText.restored);
    if (kept) context.note(upkeepText.kept({ file: kept }));
  },
};

const resetPassword: Verb = {
  name: 'reset-password',
  summary: upkeepText.resetPassword,
  arguments: '<USER>',
  flags: [passwordStdinFlag],
  examples: ['db reset-password claire --password-stdin < password.txt'],
  async run(context, flags, [username = '']) {
    const server = await context.workspace.server();
    const { isActive } = await server.resetPassword(username, await readPassword(context, flags, 'new'));
    context.note(upkeepText.passwordSet({ username }));
    if (!isActive) context.note(upkeepText.stillDisabled);
  },
};

export const command: Command = { verbs: [check, backup, restore, resetPassword] };
