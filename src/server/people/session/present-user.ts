import type { User } from '../../../api/areas/admin/users.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import { stampsOf } from '../../core/records.ts';
import { labelOf, type Row } from '../../tables.ts';

export async function presentUser(context: Context, user: Row<'users'>): Promise<User> {
  const { uid, username, email, firstname, lastname, photo, status } = user;
  const language = await context.store.get('languages', user.language_id);
  return {
    ...stampsOf(user),
    uid,
    username,
    email,
    firstname,
    lastname,
    photo,
    status,
    fullname: labelOf('users', user),
    role: await optionOf(context, 'roles', user.role_id),
    language: { ...toOption('languages', language), code: language.code },
    supplier: await optionOrNull(context, 'contacts', user.supplier_id),
    starts: user.starts_on,
    ends: user.ends_on,
    iban: user.iban,
    bic: user.bic,
  };
}
