import type { Message } from '../../src/api/areas/mail/messages.ts';
import { mailboxText } from '../../src/i18n/mail/mailbox.ts';
import { messageCommandText as words } from '../../src/i18n/mail/mailbox-commands.ts';
import type { Values } from '../../src/resources/core/field.ts';
import { messageFields, replyTo } from '../../src/resources/mail/messages.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flags } from '../core/flags.ts';
import { readStdin } from '../core/prompt.ts';
import { callOptions, printJson } from '../output/json.ts';
import { attachFiles } from '../verbs/attachments.ts';
import { writeFlags } from '../verbs/batch.ts';
import { bodyFlags, dataFlag, readBody } from '../verbs/body.ts';

const messageFlags = [...bodyFlags(messageFields), dataFlag, ...writeFlags];

async function sendMessage(context: Context, flags: Flags, defaults: Values = {}): Promise<void> {
  const options = callOptions(flags);
  const typed = { ...defaults, ...(await readBody(context, flags, messageFields)) };
  const written = flags.text('content') === '-' ? { ...typed, content: await readStdin(context) } : typed;
  const body = await attachFiles(context, flags, messageFields, written, options);
  const sent = (await context.client.invoke('messages.send', body, options)) as Message;
  if (flags.has('json')) return printJson(context, sent);
  context.note(mailboxText.sent({ name: sent.receiverName }));
  if (!context.streams.terminal) context.print(String(sent.id));
}

export const send: Verb = {
  name: 'send',
  summary: words.send,
  flags: messageFlags,
  details: [words.contentFromStdin],
  examples: [
    "message send --to leo --subject 'November timesheet' --content 'Could you send it **today**?'",
    'message send --to bastien --subject Minutes --content - --attach minutes.pdf < note.md',
  ],
  run: (context, flags) => sendMessage(context, flags),
};

export const reply: Verb = {
  name: 'reply',
  summary: words.reply,
  arguments: '<ID>',
  flags: messageFlags.filter(({ name }) => name !== 'to'),
  details: [words.contentFromStdin],
  examples: ["message reply 12 --content 'Done, thank you.'"],
  run: async (context, flags, [uid = '']) =>
    sendMessage(context, flags, replyTo(await context.client.call('messages.get', { uid }))),
};
