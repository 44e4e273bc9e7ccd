import { type Database, openDatabase } from '../../db/database.ts';
import type { DatabaseLocation } from '../../options.ts';

/** Opens a database. If that upgrades it, its companies get what new ones now start with. */
export function openBooks(location: DatabaseLocation): Promise<Database> {
  return openDatabase(location, async (transaction, from) =>
    (await import('./starting-data.ts')).topUpCompanies(transaction, from),
  );
}
