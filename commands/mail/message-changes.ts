import type { Output } from '../../src/api/index.ts';
import type { CallOptions } from '../../src/client/client.ts';
import { NO_LABEL } from '../../src/domain/mail/messages.ts';
import { fold } from '../../src/domain/plain-text.ts';
import { invalidField } from '../../src/domain/problem.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { mailboxText } from '../../src/i18n/mail/mailbox.ts';
import { messageCommandText as words } from '../../src/i18n/mail/mailbox-commands.ts';
import { joined, type Text, verbatim } from '../../src/i18n/text.ts';
import type { Verb } from '../core/command.ts';
import type { Context } from '../core/context.ts';
import type { Flags } from '../core/flags.ts';
import { confirm, yesFlag } from '../core/prompt.ts';
import { changedNothing, noteNotices } from '../output/outcome.ts';
import { forEachTarget, readTargets, writeFlags } from '../verbs/batch.ts';

type Change = (items: string[], options: CallOptions) => Promise<Output<'messages.mark'>>;

const states = ['read', 'unread', 'important', 'not-important'] as const;

function noteDone(context: Context, flags: Flags, id: string, done: Text): void {
  if (!flags.has('json')) context.note(joined([done, verbatim(`(${id})`)], ' '));
}

async function changeEach(context: Context, flags: Flags, ids: readonly string[], change: Change): Promise<void> {
  await forEachTarget(context, flags, await readTargets(context, ids), async (id, options) => {
    const answer = await change([id], options);
    if (!changedNothing(answer)) noteDone(context, flags, id, mailboxText.changed({ count: 1 }));
    noteNotices(context, answer);
    return answer.messages[0];
  });
}

const mark: Verb = {
  name: 'mark',
  summary: words.mark,
  arguments: '<STATE> <ID...>',
  flags: writeFlags,
  examples: ['message mark important 12', 'message mark read 12 14'],
  complete: (args) => (args.length === 0 ? states : []),
  run(context, flags, [typed, ...ids]) {
    const state = states.find((candidate) => candidate === typed);
    if (!state) throw invalidField('STATE', validationText.notOneOf({ choices: states.join(', ') }));
    return changeEach(context, flags, ids, (items, options) =>
      state === 'read' || state === 'unread'
        ? context.client.call('messages.mark', { items, state }, options)
        : context.client.call('messages.star', { items, important: state === 'important' }, options),
    );
  },
};

async function labelIdFor({ client, note }: Context, labelName: string, labelColor?: string): Promise<number> {
  if (labelName === 'none') return NO_LABEL;
  const labels = await client.call('messages.labels', {});
  const known = labels.find(({ id, uid, name }) => [String(id), uid, fold(name)].includes(fold(labelName.trim())));
  if (known) return known.id;
  const created = await client.call('messages.createLabel', { labelName, labelColor });
  note(words.labelCreated(created));
  return created.id;
}

const label: Verb = {
  name: 'label',
  summary: words.label,
  arguments: '<LABEL> <ID...>',
  flags: [{ name: 'color', value: 'COLOR', field: 'labelColor', help: words.colorHelp }, ...writeFlags],
  examples: ["message label Urgent 12 14 --color '#e5484d'", 'message label none 12'],
  async run(context, flags, [name = '', ...ids]) {
    const { client } = context;
    let labelId: number | undefined;
    await changeEach(context, flags, ids, async (items, options) => {
      // The message is looked for first, so that a mistyped command leaves no new label behind.
      if (labelId === undefined) await client.call('messages.get', { uid: items[0] ?? '' });
      labelId ??= await labelIdFor(context, name, flags.text('color'));
      return client.call('messages.label', { items, labelId }, options);
    });
  },
};

const remove: Verb = {
  name: 'delete',
  summary: words.delete,
  arguments: '<ID...>',
  flags: [yesFlag, ...writeFlags],
  examples: ['message delete 12 14 --yes'],
  async run(context, flags, args) {
    const targets = await readTargets(context, args);
    if (targets.ids.length > 0) await confirm(context, flags, words.confirmDelete({ count: targets.ids.length }));
    await forEachTarget(context, flags, targets, async (id, options) => {
      const answer = await context.client.call('messages.delete', { items: [id] }, options);
      noteDone(context, flags, id, (answer.deleted > 0 ? mailboxText.deleted : mailboxText.trashed)({ count: 1 }));
      return answer;
    });
  },
};

const restore: Verb = {
  name: 'restore',
  summary: words.restore,
  arguments: '<ID...>',
  flags: writeFlags,
  examples: ['message restore 12'],
  run: (context, flags, ids) =>
    changeEach(context, flags, ids, (items, options) => context.client.call('messages.restore', { items }, options)),
};

export const changeVerbs: readonly Verb[] = [mark, label, remove, restore];
