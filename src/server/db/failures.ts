import { dirname } from 'node:path';
import { duplicate, isProblem, Problem, refused, unavailable } from '../../domain/problem.ts';
import { databaseText } from '../../i18n/core/database.ts';
import { postgresText } from '../../i18n/core/postgres.ts';
import type { Text } from '../../i18n/text.ts';

export const DAMAGED = 'damaged-database';

/** The pool gives this failure no code. */
const NO_FREE_CONNECTION = 'timeout exceeded when trying to connect';

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** On either engine: a row that a check, a key or a `not null` refuses. */
export function isConstraintFailure(error: unknown): error is Error {
  return /^(SQLITE_CONSTRAINT|23...$)/.test(codeOf(error));
}

/** Another process has changed a table's columns since this connection prepared a statement on it, or it has lost one. */
export function isStalePlan(error: unknown): boolean {
  const isOfPlan = error instanceof Error && 'routine' in error && error.routine === 'RevalidateCachedQuery';
  return codeOf(error) === '26000' || (codeOf(error) === '0A000' && isOfPlan);
}

/** What a failure on `file` means to a user, as a `Problem`. A bug of ours is left as it is. */
export function explainFileFailure(error: unknown, file: string): unknown {
  const code = codeOf(error);
  const folder = dirname(file);
  if (/^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)) return duplicate(databaseText.duplicate);
  if (code === 'SQLITE_CONSTRAINT_FOREIGNKEY') return refused('in-use', databaseText.inUse);
  if (code.startsWith('SQLITE_BUSY')) return unavailable('database-busy', databaseText.busy);
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)$/.test(code))
    return new Problem(507, 'disk-full', databaseText.diskFull({ folder }));
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new Problem(500, DAMAGED, databaseText.damaged({ file }));
  if (code.startsWith('SQLITE_IOERR'))
    return new Problem(507, 'disk-failure', databaseText.diskFailure({ folder, code }));
  if (/^(SQLITE_READONLY|SQLITE_CANTOPEN|EACCES|EPERM|EROFS)/.test(code))
    return new Problem(500, 'read-only', databaseText.readOnly({ file, folder }));
  return error;
}

/** A fault in how we connect, which trying again will not mend. */
export function postgresRefusal(detail: Text): Problem {
  return new Problem(500, 'database-refused', detail);
}

/** The codes are Node's, and OpenSSL's for a chain of certificates. A failure of the network is left as it is. */
export function explainTlsFailure(error: unknown, host: string): unknown {
  const reason = codeOf(error);
  if (isProblem(error)) return error;
  if (reason === 'ERR_TLS_CERT_ALTNAME_INVALID') return postgresRefusal(postgresText.otherHost({ host }));
  if (/^ERR_(SSL|OSSL|TLS|CRYPTO)_/.test(reason)) return postgresRefusal(postgresText.tlsFailed({ reason }));
  if (/CERT|CRL|SIGNATURE|^(INVALID_(CA|PURPOSE)|PATH_LENGTH_EXCEEDED|UNSPECIFIED)$/.test(reason))
    return postgresRefusal(postgresText.untrusted({ reason }));
  return error;
}

/** The codes are those of PostgreSQL's manual, under "Error Codes". A bug of ours is left as it is. */
export function explainPostgresFailure(error: unknown, isConnected: boolean): unknown {
  if (isProblem(error)) return error;
  const code = codeOf(error);
  const reason = (error instanceof Error && error.message) || code;
  if (code === '23505') return duplicate(databaseText.duplicate);
  if (code === '23503') return refused('in-use', databaseText.inUse);
  if (/^(55P03|40P01|40001|57014)$/.test(code) || reason === NO_FREE_CONNECTION || isStalePlan(error))
    return unavailable('database-busy', databaseText.busy);
  if (code === '53100') return new Problem(507, 'disk-full', databaseText.postgresFull);
  if (code === '28P01') return postgresRefusal(postgresText.wrongPassword({ reason }));
  if (code === '28000') return postgresRefusal(postgresText.notLetIn({ reason }));
  if (/^(3D000|3F000|42501|25006|22P05|XX00[12]|ERR_INVALID_URL)$/.test(code))
    return postgresRefusal(databaseText.postgresRefuses({ reason }));
  if (!isConnected || /^(08...|57P0.|53300)$/.test(code))
    return unavailable('database-unreachable', databaseText.postgresUnreachable({ reason }));
  return error;
}
