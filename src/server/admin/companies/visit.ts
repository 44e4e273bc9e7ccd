import type { Company } from '../../../api/areas/admin/companies.ts';
import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import { presentStatuses } from '../../../domain/statuses.ts';
import { type Context, contextFor } from '../../core/context.ts';
import { enabledStatus, stampsOf } from '../../core/records.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import { presentCompanyInfo } from '../../reference/settings/company-info.ts';
import type { Row } from '../../tables.ts';

/** A superadmin's context inside any company. Only the calls on companies themselves use it. */
export async function visit(context: Context, companyId: number): Promise<Context> {
  const { store, options, t, user, notify } = context;
  return { ...(await contextFor(store.transaction, { options, t, notices: [] }, user, companyId)), notify };
}

/** Its earliest admin who is still there, or failing that its first user. */
export async function adminOf({ store }: Context): Promise<Row<'users'>> {
  const users = store.from('users').selectAll('users').orderBy('users.id').limit(1);
  const admin = await users
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .where('roles.name', 'in', [SUPERADMIN, 'ROLE_ADMIN'])
    .where('users.status', 'in', presentStatuses)
    .executeTakeFirst();
  return admin ?? users.executeTakeFirstOrThrow();
}

export async function presentCompany(context: Context, { id }: { readonly id: number }): Promise<Company> {
  const inside = await visit(context, id);
  const { company } = inside;
  const info = await presentCompanyInfo(inside);
  const admin = await adminOf(inside);
  return {
    ...stampsOf(company),
    ...info,
    currency: { ...info.currency, value: (await defaultCurrency(inside)).code },
    language: company.language,
    font: company.font,
    status: enabledStatus(company.enabled),
    adminName: admin.username,
    adminEmail: admin.email,
    adminFirstname: admin.firstname,
    adminLastname: admin.lastname,
  };
}
