import { apiDigest } from '../../../version.ts';
import type { Database } from '../../db/database.ts';

/** After an upgrade, lists the endpoints and screens that are new, and grants them to the default roles that they name. */
export async function keepPermissionsCurrent(database: Database): Promise<void> {
  const stored = await database.transaction('read', ({ db }) =>
    db.selectFrom('installation').select('api_digest').executeTakeFirst(),
  );
  if (stored === undefined || stored.api_digest === apiDigest) return;
  const { addMissingPermissions } = await import('./catalogue.ts');
  await database.transaction('write', async (transaction) => {
    // Written first, so that servers which start together take turns on this row.
    await transaction.db.updateTable('installation').set({ api_digest: apiDigest }).execute();
    await addMissingPermissions(transaction);
  });
}
