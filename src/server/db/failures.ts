import { duplicate, type Problem, refused, unavailable } from '../../domain/problem.ts';
import { databaseText } from '../../i18n/database.ts';

/** What a failure of the database means to a user, or undefined when it is a bug of ours. */
export function explainFailure(error: unknown): Problem | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (code === 'SQLITE_CONSTRAINT_UNIQUE') return duplicate(databaseText.duplicate);
  if (code === 'SQLITE_CONSTRAINT_FOREIGNKEY') return refused('in-use', databaseText.inUse);
  if (code.startsWith('SQLITE_BUSY')) return unavailable('database-busy', databaseText.busy);
  return undefined;
}
