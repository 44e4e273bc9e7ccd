import { plainHttpWarning } from '../../src/client/plain-http.ts';
import { invalidField } from '../../src/domain/problem.ts';
import { forShell } from '../../src/domain/shell-words.ts';
import { recoveryScreenText } from '../../src/i18n/admin/recovery-screens.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { type Text, verbatim } from '../../src/i18n/text.ts';
import type { Command, Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { ask, passwordStdinFlag, readPassword } from '../core/prompt.ts';

const urlFlag: Flag = { name: 'url', value: 'URL', help: recoveryScreenText.urlHelp };

/** For this command alone: the profile keeps its own server and sign-in. */
async function connect({ workspace }: Context, flags: Flags): Promise<void> {
  const url = flags.text('url');
  if (url) await workspace.connectTo(url);
}

function warnOfPlainHttp({ workspace, note }: Context): void {
  const warning = plainHttpWarning(workspace.url);
  if (warning) note(warning);
}

async function newPassword(context: Context, flags: Flags): Promise<string> {
  await connect(context, flags);
  warnOfPlainHttp(context);
  return readPassword(context, flags, 'new');
}

async function bothPasswords(context: Context, flags: Flags): Promise<{ currentPassword: string; password: string }> {
  if (context.streams.isInteractive) {
    const currentPassword = await ask(context, recoveryScreenText.currentPasswordPrompt, 'hidden');
    return { currentPassword, password: await readPassword(context, flags, 'new') };
  }
  const [currentPassword, password, ...more] = (await readPassword(context, flags)).split(/\r?\n/);
  if (!currentPassword || !password || more.length > 0) throw wrongUsage(recoveryScreenText.needsTwoLines);
  return { currentPassword, password };
}

function pointToLogin({ note }: Context, flags: Flags, done: Text, username: string): void {
  const url = flags.text('url');
  note(done);
  note(verbatim(`  comptoir login ${forShell(username)}${url ? ` --url ${forShell(url)}` : ''}`));
}

const forgotPassword: Verb = {
  name: 'forgot-password',
  summary: recoveryScreenText.forgot,
  arguments: '<EMAIL>',
  flags: [urlFlag],
  examples: ['auth forgot-password claire@firm.example'],
  async run(context, flags, [email = '']) {
    await connect(context, flags);
    await context.client.call('recovery.forgotPassword', { email });
    context.note(recoveryScreenText.checkMail);
  },
};

const resetPassword: Verb = {
  name: 'reset-password',
  summary: recoveryScreenText.resetSummary,
  arguments: '<EMAIL> <TOKEN>',
  flags: [urlFlag, passwordStdinFlag],
  examples: ['auth reset-password claire@firm.example TOKEN'],
  async run(context, flags, [email = '', token = '']) {
    const password = await newPassword(context, flags);
    const { username } = await context.client.call('recovery.resetPassword', { email, token, password });
    pointToLogin(context, flags, recoveryScreenText.wasReset({ username }), username);
  },
};

const activate: Verb = {
  name: 'activate',
  summary: recoveryScreenText.activateSummary,
  arguments: '<EMAIL> <TOKEN>',
  flags: [urlFlag, passwordStdinFlag],
  examples: ['auth activate leo@firm.example TOKEN --url https://books.example'],
  async run(context, flags, [email = '', code = '']) {
    const password = await newPassword(context, flags);
    const { username } = await context.client.call('recovery.activate', { email, code, password });
    pointToLogin(context, flags, recoveryScreenText.activated({ username }), username);
  },
};

const changePassword: Verb = {
  name: 'change-password',
  summary: recoveryScreenText.changeSummary,
  flags: [passwordStdinFlag],
  details: [recoveryScreenText.aboutChange],
  examples: ['auth change-password'],
  async run(context, flags) {
    const { username, byApiToken } = await context.client.call('session.me', {});
    warnOfPlainHttp(context);
    const input = byApiToken
      ? await bothPasswords(context, flags)
      : { password: await readPassword(context, flags, 'new') };
    // The call takes an empty password for no change.
    if (!input.password) throw invalidField('password', validationText.required);
    await context.client.call('session.updateMe', input);
    pointToLogin(context, flags, recoveryScreenText.wasReset({ username }), username);
  },
};

export const command: Command = { verbs: [changePassword, forgotPassword, resetPassword, activate] };
