import type { Transaction } from '../../db/database.ts';

/** Ends every sign-in and every API token of a user, for good. */
export async function endSessions({ db }: Transaction, userId: number): Promise<void> {
  await db.deleteFrom('sessions').where('user_id', '=', userId).execute();
}
