import { plainHttpWarning } from '../src/client/plain-http.ts';
import { forShell } from '../src/domain/shell-words.ts';
import { accountText } from '../src/i18n/account.ts';
import { type Text, verbatim } from '../src/i18n/text.ts';
import type { Command, Verb } from './core/command.ts';
import type { Context } from './core/context.ts';
import type { Flag, Flags } from './core/flags.ts';
import { passwordStdinFlag, readPassword } from './core/prompt.ts';

const urlFlag: Flag = { name: 'url', value: 'URL', help: accountText.urlHelp };

/** For this command alone: the profile keeps its own server and sign-in. */
async function connect({ workspace }: Context, flags: Flags): Promise<void> {
  const url = flags.text('url');
  if (url) await workspace.connectTo(url);
}

async function newPassword(context: Context, flags: Flags): Promise<string> {
  await connect(context, flags);
  const warning = plainHttpWarning(context.workspace.url);
  if (warning) context.note(warning);
  return readPassword(context, flags, 'new');
}

function pointToLogin({ note }: Context, flags: Flags, done: Text, username: string): void {
  const url = flags.text('url');
  note(done);
  note(verbatim(`  comptoir login ${forShell(username)}${url ? ` --url ${forShell(url)}` : ''}`));
}

const forgotPassword: Verb = {
  name: 'forgot-password',
  summary: accountText.forgot,
  arguments: '<EMAIL>',
  flags: [urlFlag],
  examples: ['auth forgot-password claire@firm.example'],
  async run(context, flags, [email = '']) {
    await connect(context, flags);
    await context.client.call('recovery.forgotPassword', { email });
    context.note(accountText.checkMail);
  },
};

const resetPassword: Verb = {
  name: 'reset-password',
  summary: accountText.resetSummary,
  arguments: '<EMAIL> <TOKEN>',
  flags: [urlFlag, passwordStdinFlag],
  examples: ['auth reset-password claire@firm.example TOKEN'],
  async run(context, flags, [email = '', token = '']) {
    const password = await newPassword(context, flags);
    const { username } = await context.client.call('recovery.resetPassword', { email, token, password });
    pointToLogin(context, flags, accountText.wasReset({ username }), username);
  },
};

const activate: Verb = {
  name: 'activate',
  summary: accountText.activateSummary,
  arguments: '<EMAIL> <TOKEN>',
  flags: [urlFlag, passwordStdinFlag],
  examples: ['auth activate leo@firm.example TOKEN --url https://books.example'],
  async run(context, flags, [email = '', code = '']) {
    const password = await newPassword(context, flags);
    const { username } = await context.client.call('recovery.activate', { email, code, password });
    pointToLogin(context, flags, accountText.activated({ username }), username);
  },
};

export const command: Command = { verbs: [forgotPassword, resetPassword, activate] };
