import * as z from 'zod/mini';
import { newPassword } from '../../../api/core/scalars.ts';
import { parse } from '../../../api/core/validate.ts';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { notFound } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { upkeepText } from '../../../i18n/admin/backup.ts';
import { Store } from '../../core/store.ts';
import type { Database } from '../../db/database.ts';
import { hashPassword } from '../../people/session/passwords.ts';

/** Who the audit log says made the change. No user can have this name. */
const OPERATOR = 'db reset-password';

/** The way back in for whoever holds the database itself. */
export async function resetPassword(
  database: Database,
  username: string,
  password: string,
): Promise<{ isActive: boolean }> {
  const hash = await hashPassword(parse(z.object({ password: newPassword }), { password }).password);
  const key = fold(username);
  return database.transaction('write', async (transaction) => {
    const { db } = transaction;
    const user = await db.selectFrom('users').selectAll().where('username_key', '=', key).executeTakeFirst();
    if (!user || user.status === UserStatus.deleted) throw notFound(upkeepText.noUser({ username: oneLine(username) }));
    const status = user.status === UserStatus.pending ? UserStatus.active : user.status;
    const store = new Store(transaction, { companyId: user.company_id, username: OPERATOR, lockedMonth: null });
    await store.update('users', user, { password_hash: hash, status });
    await db.deleteFrom('sessions').where('user_id', '=', user.id).execute();
    await db.deleteFrom('sign_in_failures').where('username_key', '=', key).execute();
    return { isActive: status === UserStatus.active };
  });
}
