import type { Message } from '../../../src/api/areas/mail/messages.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { mailboxText } from '../../../src/i18n/mail/mailbox.ts';
import { joined, type Text } from '../../../src/i18n/text.ts';
import { confirm } from '../../kit/dialogs.tsx';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { askLabel } from './label-dialogs.ts';

/** Answers what to tell the user, or undefined when they backed out. */
type Action = () => Promise<Text | undefined>;

async function askDelete(app: App, items: string[], isFinal: boolean): Promise<Text | undefined> {
  const message = isFinal ? mailboxText.confirmFinalDelete : listText.confirmDelete;
  const title =
    items.length > 1 ? joined([listText.delete, listText.records({ count: items.length })], ' · ') : listText.delete;
  if (!(await confirm(app, { title, message, yes: listText.yesDelete, destructive: true }))) return undefined;
  const { trashed, deleted } = await app.client.call('messages.delete', { items });
  return deleted > 0 ? mailboxText.deleted({ count: deleted }) : mailboxText.trashed({ count: trashed });
}

export function replyKey(app: App, message: Message | undefined): Binding {
  return {
    keys: ['R'],
    label: mailboxText.reply,
    unavailable: message ? undefined : mailboxText.noMessage,
    run: () => app.navigate(`/message/compose?reply=${message?.uid}`),
  };
}

/** What can be done to one message or to many. A toggle turns them all on, unless they all are. */
export function messageKeys(app: App, messages: readonly Message[], onDone: () => unknown): Binding[] {
  const { client } = app;
  const items = messages.map(({ uid }) => uid);
  const areRead = messages.every(({ readStatus }) => readStatus === 1);
  const areStarred = messages.every(({ important }) => important === 1);
  const areTrashed = messages.some(({ folder }) => folder === 'trash');
  const changed = mailboxText.changed({ count: items.length });

  const key = (name: string, label: Text, action: Action): Binding => ({
    keys: [name],
    label,
    unavailable: items.length === 0 ? mailboxText.noMessage : undefined,
    async run() {
      const outcome = await action();
      if (!outcome) return;
      await onDone();
      app.refresh();
      app.toast(outcome);
    },
  });
  const restore = key('b', mailboxText.restore, () => client.call('messages.restore', { items }).then(() => changed));
  return [
    ...(areTrashed ? [restore] : []),
    key('d', listText.delete, () => askDelete(app, items, areTrashed)),
    key('t', mailboxText.label, async () =>
      (await askLabel(app, items, messages[0]?.label?.id)) ? changed : undefined,
    ),
    key('u', areRead ? mailboxText.markUnread : mailboxText.markRead, () =>
      client.call('messages.mark', { items, state: areRead ? 'unread' : 'read' }).then(() => changed),
    ),
    key('s', areStarred ? mailboxText.unstar : mailboxText.star, () =>
      client.call('messages.star', { items, important: !areStarred }).then(() => changed),
    ),
  ];
}
