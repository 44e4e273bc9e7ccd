import type { Parsed } from '../../../api/index.ts';
import { fold } from '../../../domain/plain-text.ts';
import { duplicate, invalidField } from '../../../domain/problem.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Context } from '../../core/context.ts';
import { keepFilled } from '../../core/records.ts';
import { fileFor } from '../../files/attachments.ts';
import { chooseLanguage } from '../../people/languages/choice.ts';
import { chooseContact } from '../../reference/choices.ts';
import { checkBankDetails } from '../../reference/settings/bank-details.ts';
import type { Changes, Row } from '../../tables.ts';
import { endAccess } from './end-access.ts';
import { checkNotLastSuperadmin, chooseRole } from './guards.ts';

type Fields = Parsed<'users.create'>;

/** What the request calls the two fields that identify a user. */
export interface IdentityFields {
  readonly username: string;
  readonly email: string;
}

const ownNames: IdentityFields = { username: 'username', email: 'email' };

/** Across companies, as a sign-in names none. */
async function checkFree(
  { store }: Context,
  column: 'username_key' | 'email_key',
  value: string,
  field: string,
): Promise<void> {
  const holder = store.transaction.db.selectFrom('users').select('id').where(column, '=', fold(value));
  if (!(await holder.executeTakeFirst())) return;
  const reason = recordText.taken({ value });
  throw duplicate(validationText.field({ field, reason }), { [field]: reason });
}

async function employmentColumns(
  context: Context,
  { supplier, starts, ends, iban, bic }: Partial<Fields>,
  user?: Row<'users'>,
): Promise<Changes<'users'>> {
  const [first, last] = [starts === undefined ? user?.starts_on : starts, ends === undefined ? user?.ends_on : ends];
  if (first && last && last < first) throw invalidField('ends', validationText.before({ day: first }));
  const supplier_id =
    typeof supplier === 'string'
      ? (await chooseContact(context, 'supplier', supplier, { current: user?.supplier_id })).id
      : supplier;
  if (iban || bic) await checkBankDetails({ iban, bic }, user);
  return { supplier_id, starts_on: starts, ends_on: ends, iban, bic };
}

/** The user has no password: they choose one when they activate their account. */
export async function addUser(context: Context, fields: Fields, names = ownNames): Promise<Row<'users'>> {
  const { username, email, firstname, lastname, status = UserStatus.pending } = fields;
  const role = await chooseRole(context, fields.role);
  await checkFree(context, 'username_key', username, names.username);
  await checkFree(context, 'email_key', email, names.email);
  return context.store.insert('users', {
    ...(await employmentColumns(context, fields)),
    username,
    email,
    firstname,
    lastname,
    status,
    username_key: fold(username),
    email_key: fold(email),
    role_id: role.id,
    language_id: (await chooseLanguage(context, fields.language)).id,
    photo: await fileFor(context, fields.photo, { field: 'photo', image: true }),
  });
}

/** The e-mail address is fixed because whoever receives its mail can set the password. */
export async function changeUser(
  context: Context,
  user: Row<'users'>,
  fields: Partial<Fields>,
  names = ownNames,
): Promise<Row<'users'>> {
  const { firstname, lastname, status = user.status } = fields;
  for (const key of ['username', 'email'] as const) {
    if ((fields[key] ?? user[key]) !== user[key]) throw invalidField(names[key], validationText.readOnly);
  }
  keepFilled({ firstname: [user.firstname, firstname], lastname: [user.lastname, lastname] });
  const role = await chooseRole(context, fields.role, user.role_id);
  if (role.id !== user.role_id || status !== UserStatus.active) await checkNotLastSuperadmin(context, user);
  if (status !== UserStatus.active && status !== user.status) await endAccess(context, user);
  return context.store.update('users', user, {
    ...(await employmentColumns(context, fields, user)),
    firstname,
    lastname,
    status,
    role_id: role.id,
    language_id: (await chooseLanguage(context, fields.language, user.language_id)).id,
    photo: await fileFor(context, fields.photo, { field: 'photo', current: user.photo, image: true }),
  });
}
