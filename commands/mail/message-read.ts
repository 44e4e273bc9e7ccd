import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Message } from '../../src/api/areas/mail/messages.ts';
import { expandHome, saveDownload } from '../../src/client/files.ts';
import { printable, safeFileName } from '../../src/domain/plain-text.ts';
import { fileText } from '../../src/i18n/console/files.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { mailboxText } from '../../src/i18n/mail/mailbox.ts';
import { messageCommandText as words } from '../../src/i18n/mail/mailbox-commands.ts';
import { headersOf } from '../../src/resources/mail/messages.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import { jsonFlag, printJson } from '../output/json.ts';
import { paint } from '../output/paint.ts';

/** A terminal gets it rendered, and a pipe the Markdown as it was written. */
async function bodyOf({ streams: { terminal } }: Context, content: string): Promise<string> {
  if (!terminal) return printable(content);
  const { markdownLines } = await import('../../src/resources/core/markdown.ts');
  const lines = markdownLines(content, {
    width: terminal.columns,
    strong: (text) => paint(text, 'bold', terminal),
    muted: (text) => paint(text, 'neutral', terminal),
    accent: (text) => paint(text, 'info', terminal),
  });
  return lines.join('\n');
}

async function printMessage(context: Context, message: Message): Promise<void> {
  const headers = [[mailboxText.subject, message.subject] as const, ...headersOf(message, await context.formats())];
  for (const [field, reason] of headers) context.print(printable(context.t(validationText.field({ field, reason }))));
  context.print(`\n${await bodyOf(context, message.content)}`);
}

/** The sender chose the name, so it never replaces a file that is there. */
function freeName(folder: string, wanted: string): string {
  const { name, ext, base } = parse(safeFileName(wanted));
  let candidate = base;
  for (let copy = 2; existsSync(join(expandHome(folder), candidate)); copy += 1) candidate = `${name} (${copy})${ext}`;
  return candidate;
}

async function saveAttachments({ client, note }: Context, message: Message, folder: string): Promise<void> {
  if (message.attachments.length === 0) note(fileText.noAttachment);
  for (const { name } of message.attachments) {
    const { fileName, bytes } = await client.call('files.get', { name });
    const path = await saveDownload({ fileName: freeName(folder, fileName), bytes }, folder);
    note(fileText.saved({ count: 1, path }));
  }
}

export const read: Verb = {
  name: 'read',
  summary: words.read,
  arguments: '<ID>',
  flags: [
    { name: 'out', value: 'FOLDER', help: words.outHelp },
    { name: 'keep-unread', help: words.keepUnreadHelp },
    jsonFlag,
  ],
  examples: ['message read 12', 'message read 12 --out files/'],
  async run(context, flags, [uid = '']) {
    const { client } = context;
    const message = await client.call('messages.get', { uid });
    if (flags.has('json')) printJson(context, message);
    else await printMessage(context, message);
    const folder = flags.text('out');
    if (folder !== undefined) await saveAttachments(context, message, folder);
    if (message.readStatus === 0 && !flags.has('keep-unread'))
      await client.call('messages.mark', { state: 'read', items: [message.uid] });
  },
};
