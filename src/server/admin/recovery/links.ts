import { randomBytes } from 'node:crypto';
import type { LinkPurpose } from '../../../domain/mail/mail-kinds.ts';
import { lifetimeHours, type PasswordLink, spellLink } from '../../../domain/mail/password-link.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalid } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { recoveryText } from '../../../i18n/admin/recovery-rules.ts';
import { nowSeconds } from '../../core/clock.ts';
import { type Actor, type Context, findActors } from '../../core/context.ts';
import type { Transaction } from '../../db/database.ts';
import { trustedServerUrl } from '../../mail/settings/link-trust.ts';
import { hashToken } from '../../people/session/tokens.ts';
import type { Row } from '../../tables.ts';

type User = Row<'users'>;

/** A link is kept this long after its end, to tell whoever tries it why it fails. */
const KEPT_SECONDS = 30 * 86_400;

/** The link that a user can be given, if any. */
export function purposeFor({ status }: User): LinkPurpose | undefined {
  if (status === UserStatus.pending) return 'activation';
  return status === UserStatus.active ? 'password-reset' : undefined;
}

function passwordDigest(user: User): string {
  return hashToken(user.password_hash ?? '');
}

export async function createLink(context: Context, user: User, purpose: LinkPurpose): Promise<PasswordLink> {
  const { store } = context;
  const now = nowSeconds();
  const token = randomBytes(16).toString('hex');
  const own = store.transaction.db.deleteFrom('password_links').where('user_id', '=', user.id);
  await own.where('expires', '<', now - KEPT_SECONDS).execute();
  const expires = now + lifetimeHours[purpose] * 3600;
  await store.addParts('password_links', [
    { user_id: user.id, purpose, hash: hashToken(token), replaces: passwordDigest(user), expires },
  ]);
  return spellLink(purpose, user.email, token, await trustedServerUrl(context, user));
}

export function userWithEmail(transaction: Transaction, email: string): Promise<Actor | undefined> {
  return findActors(transaction)
    .innerJoin('companies', 'companies.id', 'users.company_id')
    .where('users.email_key', '=', fold(email))
    .where('companies.enabled', '=', 1)
    .executeTakeFirst();
}

/** The user whom a link is for. Only someone who holds its token learns more than that it is not valid. */
export async function holderOf(
  transaction: Transaction,
  purpose: LinkPurpose,
  email: string,
  token: string,
): Promise<Actor> {
  const user = await userWithEmail(transaction, email);
  const links = transaction.db.selectFrom('password_links').selectAll();
  const link = await links.where('hash', '=', hashToken(token)).where('purpose', '=', purpose).executeTakeFirst();
  if (!user || link?.user_id !== user.id) throw invalid(recoveryText.unknownLink, 'link-invalid');
  if (link.replaces !== passwordDigest(user)) throw invalid(recoveryText.usedLink, 'link-used');
  if (link.expires <= nowSeconds()) throw invalid(recoveryText.expiredLink, 'link-expired');
  if (purposeFor(user) !== purpose) throw invalid(recoveryText.unknownLink, 'link-invalid');
  return user;
}
