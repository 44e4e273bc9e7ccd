import type { Me } from '../../api/areas/session.ts';
import type { Context } from '../core/context.ts';
import { optionOf, toOption } from '../core/lookup.ts';
import { stampsOf } from '../core/records.ts';
import { labelOf, type Row } from '../db/tables/index.ts';

export async function presentMe(context: Context, user: Row<'users'>): Promise<Me> {
  const language = await context.store.get('languages', user.language_id);
  return {
    ...stampsOf(user),
    uid: user.uid,
    username: user.username,
    email: user.email,
    firstname: user.firstname,
    lastname: user.lastname,
    fullname: labelOf('users', user),
    photo: user.photo,
    role: await optionOf(context, 'roles', user.role_id),
    company: toOption('companies', context.company),
    language: { ...toOption('languages', language), code: language.code },
    preferences: {
      theme: user.theme,
      pageSize: user.page_size,
      topBar: user.top_bar === 1,
      sideBar: user.side_bar === 1,
    },
  };
}
