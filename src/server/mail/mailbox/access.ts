import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

/** A mailbox is private, from admins too, and the audit log is theirs to read. */
export const unaudited = { audited: false };

export function ownMessages({ store, user }: Context): Query<'messages'> {
  return store.from('messages').where('messages.user_id', '=', user.id);
}

export function ownLabels({ store, user }: Context): Query<'message_labels'> {
  return store.from('message_labels').where('user_id', '=', user.id);
}

export function findMessage(context: Context, key: string): Promise<Row<'messages'>> {
  return find(context, 'messages', key, { among: () => ownMessages(context) });
}

/** Each once, even if it is named both by its id and by its uid. */
export async function findMessages(context: Context, keys: readonly string[]): Promise<Row<'messages'>[]> {
  const found = new Map<number, Row<'messages'>>();
  for (const key of keys) {
    const row = await findMessage(context, key);
    found.set(row.id, row);
  }
  return [...found.values()];
}

export function findLabel(context: Context, key: string): Promise<Row<'message_labels'>> {
  return find(context, 'message_labels', key, { among: () => ownLabels(context) });
}

export async function isInOwnMailbox(context: Context, fileName: string): Promise<boolean> {
  const holding = ownMessages(context)
    .innerJoin('message_files', 'message_files.message_id', 'messages.id')
    .select('messages.id')
    .where('file_name', '=', fileName);
  return (await holding.limit(1).executeTakeFirst()) !== undefined;
}
