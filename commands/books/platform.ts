import type { PlatformSettings } from '../../src/api/areas/books/platform.ts';
import { platformText as words } from '../../src/i18n/books/platform.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import type { Text } from '../../src/i18n/text.ts';
import { verbatim } from '../../src/i18n/text.ts';
import { connectionFacts, exchanges } from '../../src/resources/books/platform.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { exitCodeOfStatus, Reported } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { ask, confirm, readStdin, yesFlag } from '../core/prompt.ts';
import { jsonFlag, printJson } from '../output/json.ts';
import { noteNotices } from '../output/outcome.ts';
import { formatFlags, printTable, rowsOf } from '../output/table.ts';

const secretFlag: Flag = { name: 'secret-stdin', field: 'secret', help: words.secretStdinHelp };

async function printSettings(context: Context, flags: Flags, settings: PlatformSettings): Promise<void> {
  if (flags.has('json')) return printJson(context, settings);
  if (!settings.flowUrl) return context.note(words.notConnected);
  for (const [label, value] of connectionFacts(settings, await context.formats()))
    context.print(context.t(validationText.field({ field: label, reason: verbatim(value) })));
}

/** The client secret, then the value of each header that was only named: lines of stdin, or typed unseen. */
async function readSecrets(context: Context, flags: Flags): Promise<{ secret?: string; headers?: string }> {
  const typed = flags.list('header');
  const wantsSecret = flags.has(secretFlag.name) || (context.streams.isInteractive && flags.has('client-id'));
  const isBare = (header: string): boolean => header !== '' && !header.includes(':');
  const isPiped = !process.stdin.isTTY && (wantsSecret || typed.some(isBare));
  const lines = isPiped ? (await readStdin(context)).split(/\r?\n/) : undefined;
  const next = async (name: Text): Promise<string> =>
    lines ? (lines.shift() ?? '') : ask(context, words.secretPrompt({ name }), 'hidden');
  const secret = wantsSecret ? await next(words.secret) : undefined;
  const headers: string[] = [];
  for (const header of typed) headers.push(isBare(header) ? `${header}: ${await next(verbatim(header))}` : header);
  return { ...(secret !== undefined && { secret }), ...(typed.length > 0 && { headers: headers.join('; ') }) };
}

const connect: Verb = {
  name: 'connect',
  summary: words.connectSummary,
  flags: [
    { name: 'flow-url', value: 'URL', help: words.flowUrlHint },
    { name: 'token-url', value: 'URL', help: words.tokenUrl },
    { name: 'directory-url', value: 'URL', help: words.directoryUrlHint },
    { name: 'client-id', value: 'ID', help: words.clientId },
    secretFlag,
    { name: 'scope', value: 'SCOPE', help: words.scope },
    { name: 'header', value: 'HEADER', field: 'headers', repeats: true, help: words.headerHelp },
    jsonFlag,
  ],
  details: [words.aboutConnect],
  examples: [
    'platform connect --flow-url https://pa.example/flow --token-url https://pa.example/token --client-id acme --secret-stdin < secret.txt',
  ],
  async run(context, flags) {
    const settings = await context.client.call('platform.connect', {
      flowUrl: flags.text('flow-url'),
      tokenUrl: flags.text('token-url'),
      directoryUrl: flags.text('directory-url'),
      clientId: flags.text('client-id'),
      scope: flags.text('scope'),
      ...(await readSecrets(context, flags)),
    });
    if (flags.has('json')) printJson(context, settings);
    else context.note(words.connected);
    noteNotices(context, settings);
  },
};

const show: Verb = {
  name: 'show',
  summary: words.show,
  flags: [jsonFlag],
  examples: ['platform show'],
  run: async (context, flags) => printSettings(context, flags, await context.client.call('platform.settings', {})),
};

const test: Verb = {
  name: 'test',
  summary: words.testSummary,
  examples: ['platform test'],
  async run(context) {
    const answer = await context.client.call('platform.test', {});
    if (!answer.notices) context.note(words.tested);
    noteNotices(context, answer);
  },
};

const disconnect: Verb = {
  name: 'disconnect',
  summary: words.disconnectSummary,
  flags: [yesFlag],
  examples: ['platform disconnect --yes'],
  async run(context, flags) {
    await confirm(context, flags, words.confirmDisconnect);
    const answer = await context.client.call('platform.disconnect', {});
    if (!answer.notices) context.note(words.disconnected);
    noteNotices(context, answer);
  },
};

const sync: Verb = {
  name: 'sync',
  summary: words.syncSummary,
  flags: formatFlags,
  details: [words.aboutSync],
  examples: ['platform sync'],
  async run(context, flags) {
    const answer = await context.client.call('platform.sync', {});
    const { rows, errors, notices } = answer;
    const { columns } = exchanges;
    if (flags.has('json')) printJson(context, answer);
    else if (rows.length > 0)
      await printTable(context, flags, { title: words.many, columns, rows: rowsOf(columns, rows) });
    else if (context.streams.terminal && errors.length === 0 && !notices) context.note(words.nothingNew);
    for (const detail of new Set(errors.map((error) => error.detail))) context.note(verbatim(detail));
    noteNotices(context, answer);
    if (errors[0]) throw new Reported(exitCodeOfStatus(errors[0].status));
  },
};

export function verbs(): Verb[] {
  return [sync, connect, show, test, disconnect];
}
