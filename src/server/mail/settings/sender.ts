import { belongsToAnother, type Claim, GIVEN, isWithin } from '../../../domain/mail/sender-claims.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { Context } from '../../core/context.ts';
import { Store } from '../../core/store.ts';
import { mailboxOf } from '../transport/addresses.ts';
import { type Choice, changeIn, changesTo, isTrusted, lastChoice, superadminRights } from './choices.ts';

interface Holder {
  readonly id: number;
  readonly email: string;
  readonly settingsId: number | null;
  readonly sender: string | null;
}

/** To read another company's rows, without taking its lock. */
export function storeOf({ transaction, scope }: Store, companyId: number): Store {
  return new Store(transaction, { ...scope, companyId });
}

async function rankOf(store: Store, name: string, choice: Choice): Promise<number> {
  return (await isTrusted(store, { name, shown: '', choices: [choice] }, superadminRights)) ? GIVEN : choice.entry;
}

/** Every address at or above `domain` that a company has had: moving to another there must not lose it its place. */
async function claimsOf(store: Store, holder: Holder, domain: string): Promise<Claim[]> {
  const claims: Claim[] = [];
  const sources = [
    ['companies', holder.id, 'email', 'company-email'],
    ['mail_settings', holder.settingsId ?? 0, 'sender', 'from'],
  ] as const;
  for (const [table, id, column, name] of sources) {
    const lines = await changesTo(store, table, id, column).selectAll().orderBy('id').execute();
    const founded = lines[0] ? changeIn(lines[0], column)[0] : holder.email;
    if (table === 'companies' && founded) claims.push({ ...mailboxOf(String(founded)), rank: GIVEN });
    for (const line of lines) {
      const mailbox = mailboxOf(String(changeIn(line, column)[1]));
      if (!isWithin(domain, mailbox.domain)) continue;
      claims.push({ ...mailbox, rank: await rankOf(store, name, { entry: line.id, username: line.username }) });
    }
  }
  return claims;
}

async function personalClaims(store: Store, address: string): Promise<Claim[]> {
  const mailbox = mailboxOf(address);
  const users = await store.transaction.db
    .selectFrom('users')
    .select(['id', 'company_id'])
    .where('email_key', 'in', [fold(address), `${mailbox.local}@${mailbox.domain}`])
    .where('company_id', '!=', store.scope.companyId)
    .execute();
  const claims: Claim[] = [];
  for (const { id, company_id } of users) {
    const theirs = storeOf(store, company_id);
    const choice = await lastChoice(theirs, 'users', id, 'email');
    claims.push({ ...mailbox, isPersonal: true, rank: choice ? await rankOf(theirs, 'user', choice) : GIVEN });
  }
  return claims;
}

/** Whether the address is another company's, which is never so where there is one company. */
export async function isAnothersAddress({ store, company }: Context, address: string): Promise<boolean> {
  const holders: Holder[] = await store.transaction.db
    .selectFrom('companies')
    .leftJoin('mail_settings', 'mail_settings.company_id', 'companies.id')
    .select(['companies.id', 'email', 'mail_settings.id as settingsId', 'sender'])
    .execute();
  const own = holders.find(({ id }) => id === company.id);
  if (!own || holders.length === 1) return false;
  const mailbox = mailboxOf(address);
  const others = await personalClaims(store, address);
  for (const holder of holders) {
    const isRival = [holder.email, holder.sender].some(
      (held) => held && isWithin(mailbox.domain, mailboxOf(held).domain),
    );
    if (holder !== own && isRival) others.push(...(await claimsOf(storeOf(store, holder.id), holder, mailbox.domain)));
  }
  return others.length > 0 && belongsToAnother(mailbox, await claimsOf(store, own, mailbox.domain), others);
}
