import type { User } from '../../../api/areas/admin/users.ts';
import type { Parsed } from '../../../api/index.ts';
import { UserStatus } from '../../../domain/statuses.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, listPage, whereGiven } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { checkVersion } from '../../core/records.ts';
import { deliver } from '../../mail/queue/queue.ts';
import { withMail } from '../../mail/queue/with-mail.ts';
import { findRole } from '../../people/roles/names.ts';
import { presentUser } from '../../people/session/present-user.ts';
import { findToManage } from './guards.ts';
import { invite, inviteHeld, resetPassword } from './invitation.ts';
import { addUser, changeUser } from './save.ts';

async function update(context: Context, input: Parsed<'users.update'>): Promise<User> {
  const user = await findToManage(context, input.id);
  checkVersion(user, input.version);
  return presentUser(context, await changeUser(context, user, input));
}

export const handlers: Handlers<'users'> = {
  list: async (context, input) =>
    listPage(context, input, {
      table: 'users',
      query: whereGiven(context.store.from('users'), {
        status: input.status,
        role_id: input.role === undefined ? undefined : (await findRole(context, input.role, 'role')).id,
      }),
      sorts: {
        id: 'id',
        username: 'username_key',
        fullname: 'search',
        email: 'email_key',
        role: byLabel('users.role_id', 'roles'),
        status: 'status',
        created: 'created',
        updated: 'updated',
      },
      order: ['id', 'asc'],
      present: presentUser,
    }),
  get: async (context, { id }) => presentUser(context, await find(context, 'users', id)),
  create: withMail(async (context, input) => {
    const user = await addUser(context, input);
    return { answer: await presentUser(context, user), mailIds: await invite(context, user) };
  }),
  update,
  /** The row stays, as timesheets, messages and the audit log name it. */
  delete: async (context, { id }) => {
    const user = await findToManage(context, id);
    if (user.status === UserStatus.deleted)
      context.notify('unchanged', peopleRuleText.alreadyDeleted({ name: user.username }));
    else await changeUser(context, user, { status: UserStatus.deleted });
    return {};
  },
  invite: withMail((context, { users }) => inviteHeld(context, users)),
  generatePassword: withMail(async (context, { id }) => {
    const { user, mailIds } = await resetPassword(context, await findToManage(context, id));
    return { answer: await presentUser(context, user), mailIds };
  }, deliver),
};
