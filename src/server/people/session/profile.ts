import type { Me } from '../../../api/areas/people/session.ts';
import type { Parsed } from '../../../api/index.ts';
import type { Context } from '../../core/context.ts';
import type { Steps } from '../../core/handler.ts';
import { checkVersion, keepFilled } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { fileFor } from '../../files/attachments.ts';
import { chooseLanguage } from '../languages/choice.ts';
import { checkCurrentPassword } from './current-password.ts';
import { endSessions } from './end-sessions.ts';
import { presentMe } from './me.ts';
import { hashPassword } from './passwords.ts';

type Fields = Parsed<'session.updateMe'>;

export async function saveProfile(
  context: Context,
  fields: Omit<Fields, 'password' | 'currentPassword'>,
  passwordHash?: string,
): Promise<Me> {
  const { store } = context;
  const user = await store.get('users', context.user.id);
  const { firstname, lastname, preferences = {} } = fields;
  checkVersion(user, fields.version);
  keepFilled({ firstname: [user.firstname, firstname], lastname: [user.lastname, lastname] });
  const saved = await store.update('users', user, {
    firstname,
    lastname,
    language_id: (await chooseLanguage(context, fields.language, user.language_id)).id,
    photo: await fileFor(context, fields.photo, { field: 'photo', current: user.photo, image: true }),
    password_hash: passwordHash,
    theme: preferences.theme,
    page_size: preferences.pageSize,
    top_bar: bit(preferences.topBar),
    side_bar: bit(preferences.sideBar),
    fit_height: bit(preferences.fitHeight),
    preview: bit(preferences.preview),
    mouse: bit(preferences.mouse),
  });
  if (passwordHash) await endSessions(store.transaction, user.id);
  return presentMe(context, saved);
}

export async function updateMe(steps: Steps, { password, currentPassword, ...fields }: Fields): Promise<Me> {
  if (password) await checkCurrentPassword(steps, currentPassword);
  const passwordHash = password && (await hashPassword(password));
  return steps.commit((context) => saveProfile(context, fields, passwordHash));
}
