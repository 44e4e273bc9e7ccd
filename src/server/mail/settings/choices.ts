import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import type { Differences } from '../../core/audit.ts';
import { type Actor, findActors } from '../../core/context.ts';
import type { Query, Store } from '../../core/store.ts';
import type { RecordTable, Row } from '../../tables.ts';

/**
 * Who gave a column its value. The audit log is the record of that: every edit passes through it, and one that sends
 * back what was there leaves no line.
 */
export interface Choice {
  /** The id of its line in the audit log. */
  readonly entry: number;
  readonly username: string;
}

/** A value, and the choices that make it up. With none, it is as a superadmin founded the company. */
export interface Chosen {
  readonly name: string;
  /** Never a secret. */
  readonly shown: string;
  readonly choices: readonly Choice[];
}

export type Rights = Pick<Actor, 'role_id' | 'role_name'>;

export const superadminRights: Rights = { role_id: 0, role_name: SUPERADMIN };

/** For a value that the log does not account for. Nobody answers for it until someone vouches. */
export const unknownChoice: Choice = { entry: 0, username: '' };

/** A quote inside a value is escaped, so only the column's own key matches. */
export function changesTo(store: Store, table: RecordTable, id: number, column: string): Query<'audit_log'> {
  return store
    .from('audit_log')
    .where('table_name', '=', table)
    .where('record_id', '=', id)
    .where('changes', 'like', `%"${column}":[%`);
}

export function changeIn({ changes }: Pick<Row<'audit_log'>, 'changes'>, column: string): readonly unknown[] {
  return (JSON.parse(changes) as Differences)[column] ?? [];
}

export function lastChoice<T extends RecordTable>(
  store: Store,
  table: T,
  id: number,
  column: keyof Row<T> & string,
): Promise<Choice | undefined> {
  const changes = changesTo(store, table, id, column).select(['id as entry', 'username']);
  return changes.orderBy('id', 'desc').limit(1).executeTakeFirst();
}

async function hasAllRightsOf(store: Store, holder: Rights, other: Rights): Promise<boolean> {
  if (holder.role_name === SUPERADMIN) return true;
  if (other.role_name === SUPERADMIN) return false;
  const grants = store.from('role_api_permissions').select('permission_id');
  const lacking = grants
    .where('role_id', '=', other.role_id)
    .where('permission_id', 'not in', grants.where('role_id', '=', holder.role_id));
  return (await lacking.limit(1).executeTakeFirst()) === undefined;
}

/** Its author, who may be a superadmin from another company, and those who vouched for it. */
function backersOf(store: Store, name: string, { entry, username }: Choice): Promise<Actor[]> {
  const vouchers = store.from('mail_vouchers').select('user_id').where('name', '=', name).where('entry', '=', entry);
  return findActors(store.transaction)
    .where((eb) => eb('users.username', '=', username).or('users.id', 'in', vouchers))
    .execute();
}

/** Whether someone with all of these rights answers for each part of a value. */
export async function isTrusted(store: Store, { name, choices }: Chosen, rights: Rights): Promise<boolean> {
  for (const choice of choices) {
    let isBacked = false;
    for (const backer of await backersOf(store, name, choice)) isBacked ||= await hasAllRightsOf(store, backer, rights);
    if (!isBacked) return false;
  }
  return true;
}
