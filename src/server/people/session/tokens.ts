import { createHash } from 'node:crypto';
import { Problem } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { sessionText } from '../../../i18n/people/session.ts';
import type { Text } from '../../../i18n/text.ts';
import { nowSeconds } from '../../core/clock.ts';
import { type Actor, findActors } from '../../core/context.ts';
import type { Transaction } from '../../db/database.ts';
import { fixedQuery } from '../../db/fixed-query.ts';

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export function notSignedIn(detail: Text): Problem {
  return new Problem(401, 'not-signed-in', detail);
}

export type Bearer = Actor & {
  readonly session_id: number;
  readonly session_kind: string;
  readonly expires: number | null;
};

/** Whether the caller showed an API token, and not a person's sign-in. */
export function isByApiToken(caller: Actor | Bearer): boolean {
  return 'session_kind' in caller && caller.session_kind === 'api';
}

const findBearer = fixedQuery((db, hash: string) =>
  findActors({ db })
    .innerJoin('companies', 'companies.id', 'users.company_id')
    .innerJoin('sessions', 'sessions.user_id', 'users.id')
    .innerJoin('tokens', 'tokens.session_id', 'sessions.id')
    .select(['tokens.session_id', 'sessions.kind as session_kind', 'tokens.expires'])
    .where('tokens.hash', '=', hash)
    .where('users.status', '=', UserStatus.active)
    .where('companies.enabled', '=', 1),
);

/**
 * Who a token was issued to, even if it has expired. A token counts because its hash is stored, which proves more
 * than its signature would: that it was issued here, and that it has not been revoked since.
 */
export async function bearerOf(transaction: Transaction, token: string | undefined): Promise<Bearer> {
  if (!token) throw notSignedIn(sessionText.noToken);
  const [bearer] = await findBearer(transaction, hashToken(token));
  if (!bearer) throw notSignedIn(sessionText.tokenEnded);
  return bearer;
}

export async function authenticate(transaction: Transaction, token: string | undefined): Promise<Bearer> {
  const bearer = await bearerOf(transaction, token);
  if (bearer.expires !== null && bearer.expires <= nowSeconds()) throw notSignedIn(sessionText.tokenEnded);
  return bearer;
}
