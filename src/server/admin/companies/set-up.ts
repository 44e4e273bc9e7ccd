import { randomBytes } from 'node:crypto';
import type * as z from 'zod/mini';
import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import { parse } from '../../../api/core/validate.ts';
import { type SetUpInput, setUpInput } from '../../../api/set-up.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalidField, Problem } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { startingText } from '../../../i18n/admin/starting-data.ts';
import { isLanguage, type Language } from '../../../i18n/text.ts';
import { apiDigest } from '../../../version.ts';
import { todayIn } from '../../core/clock.ts';
import type { Installation } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { Transaction } from '../../db/database.ts';
import type { ServerOptions } from '../../options.ts';
import { addMissingPermissions } from '../../people/permissions/catalogue.ts';
import { hashPassword } from '../../people/session/passwords.ts';
import { openSession } from '../../people/session/sign-in.ts';
import { identityColumns } from '../../reference/settings/company-info.ts';
import type { Row } from '../../tables.ts';
import { foundCompany } from './starting-data.ts';

export type FirstCompany = Omit<z.output<typeof setUpInput>, 'password'> & {
  readonly passwordHash: string | null;
  readonly language: Language;
};

async function hasCompany({ db }: Transaction): Promise<boolean> {
  return (await db.selectFrom('installation').select('id').executeTakeFirst()) !== undefined;
}

export function isSetUp({ database }: Installation): Promise<boolean> {
  return database.transaction('read', hasCompany);
}

/** Fills an empty database with what the installation shares, its first company and its superadmin. */
export async function install(
  transaction: Transaction,
  options: ServerOptions,
  first: FirstCompany,
): Promise<Row<'users'>> {
  const { company: name, admin, email, language, timezone, currency, conventions, numbering, ...details } = first;
  if (await hasCompany(transaction)) throw new Problem(409, 'already-set-up', startingText.alreadySetUp);
  if (currency && !/^[A-Za-z]{3}$/.test(currency)) throw invalidField('currency', startingText.notCurrencyCode);
  await transaction.db
    .insertInto('installation')
    .values({ id: 1, signing_key: randomBytes(32).toString('base64'), api_digest: apiDigest })
    .execute();
  await addMissingPermissions(transaction);

  const zone = timezone || 'Europe/Paris';
  const { store } = await foundCompany(transaction, {
    name,
    language,
    currency: (currency || 'EUR').toUpperCase(),
    today: options.today ?? todayIn(zone),
    username: admin,
    conventions,
    isFirst: true,
    columns: {
      ...(await identityColumns({ ...details, email })),
      timezone: zone,
      ...(numbering && { number_at: numbering }),
    },
  });
  const quietly = { audited: false };
  const english = await store.insert(
    'languages',
    { code: 'en', name: 'English', is_default: bit(language === 'en') },
    quietly,
  );
  const french = await store.insert(
    'languages',
    { code: 'fr', name: 'Français', is_default: bit(language === 'fr') },
    quietly,
  );
  const role = await store.from('roles').select('id').where('name', '=', SUPERADMIN).executeTakeFirstOrThrow();
  return store.insert('users', {
    username: admin,
    username_key: fold(admin),
    email,
    email_key: fold(email),
    firstname: details.firstname,
    lastname: details.lastname,
    password_hash: details.passwordHash,
    role_id: role.id,
    language_id: (language === 'fr' ? french : english).id,
    status: UserStatus.active,
  });
}

export async function setUp({ database, options }: Installation, input: SetUpInput, language: string): Promise<string> {
  const { password, ...fields } = parse(setUpInput, input);
  const first = {
    ...fields,
    passwordHash: await hashPassword(password),
    language: isLanguage(language) ? language : 'en',
  };
  return database.transaction('write', async (transaction) =>
    openSession(transaction, await install(transaction, options, first), 'remembered'),
  );
}
