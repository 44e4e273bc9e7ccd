import type { Message } from '../../../api/areas/mail/messages.ts';
import type { Output } from '../../../api/index.ts';
import { mailboxRuleText } from '../../../i18n/mail/mailbox-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { findMessages, unaudited } from './access.ts';
import { presentMessage } from './present.ts';

type Mark = 'is_read' | 'important' | 'trashed' | 'label_id';

export async function markMessages<M extends Mark>(
  context: Context,
  keys: readonly string[],
  mark: M,
  value: Row<'messages'>[M],
): Promise<{ messages: Message[] }> {
  const rows = await findMessages(context, keys);
  if (rows.every((row) => row[mark] === value)) context.notify('unchanged', mailboxRuleText.unchanged);
  const messages: Message[] = [];
  for (const row of rows)
    messages.push(await presentMessage(context, await context.store.derive('messages', row, { [mark]: value })));
  return { messages };
}

/** A message goes to Trash first. From there it is gone for good, and the other person's copy stays. */
export async function deleteMessages(context: Context, keys: readonly string[]): Promise<Output<'messages.delete'>> {
  const { store } = context;
  const rows = await findMessages(context, keys);
  for (const row of rows)
    await (row.trashed ? store.remove('messages', row, unaudited) : store.derive('messages', row, { trashed: 1 }));
  const deleted = rows.filter((row) => row.trashed).length;
  return { trashed: rows.length - deleted, deleted };
}
