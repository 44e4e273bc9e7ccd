import { notFound } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Handlers } from '../../core/handler.ts';
import { caseless, listPage, whereGiven } from '../../core/listing.ts';
import { find } from '../../core/lookup.ts';
import { findToUpdate } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { contentsOf } from '../../files/attachments.ts';
import { deliver } from '../../mail/queue/queue.ts';
import { withMail } from '../../mail/queue/with-mail.ts';
import { invite, resetPassword } from '../users/invitation.ts';
import { emptyUnusedCompany } from './removal.ts';
import { addCompany, changeCompany, checkNotOwn } from './save.ts';
import { adminOf, presentCompany, visit } from './visit.ts';

export const handlers: Handlers<'companies'> = {
  list: (context, input) =>
    listPage(context, input, {
      table: 'companies',
      query: whereGiven(context.store.from('companies'), { enabled: bit(input.status) }),
      sorts: {
        id: 'id',
        name: 'search',
        email: caseless('email'),
        domain: caseless('domain'),
        status: 'enabled',
        created: 'created',
        updated: 'updated',
      },
      order: ['id', 'asc'],
      present: presentCompany,
    }),
  get: async (context, { id }) => presentCompany(context, await find(context, 'companies', id)),
  create: withMail(async (context, input) => {
    const admin = await addCompany(context, input);
    const inside = await visit(context, admin.company_id);
    return { answer: await presentCompany(context, inside.company), mailIds: await invite(inside, admin) };
  }),
  update: async (context, input) => {
    const company = await findToUpdate(context, 'companies', input);
    await changeCompany(context, company, input);
    return presentCompany(context, company);
  },
  delete: async (context, { id }) => {
    const company = await find(context, 'companies', id);
    checkNotOwn(context, company);
    await emptyUnusedCompany(await visit(context, company.id));
    await context.store.remove('companies', company);
    return {};
  },
  generatePassword: withMail(async (context, { id }) => {
    const inside = await visit(context, (await find(context, 'companies', id)).id);
    const { mailIds } = await resetPassword(inside, await adminOf(inside));
    return { answer: await presentCompany(context, inside.company), mailIds };
  }, deliver),
  logo: async (context, { id }) => {
    const inside = await visit(context, (await find(context, 'companies', id)).id);
    const { name, logo } = inside.company;
    const file = logo && (await inside.store.from('files').selectAll().where('name', '=', logo).executeTakeFirst());
    if (!file) throw notFound(peopleRuleText.noLogo({ name }));
    return { fileName: file.original_name, contentType: file.type, bytes: await contentsOf(inside, file.name) };
  },
};
