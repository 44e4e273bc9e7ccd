import { imageExtensions } from '../../../api/areas/files.ts';
import type { Parsed } from '../../../api/index.ts';
import { refused } from '../../../domain/problem.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { checkUnique } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { contentsOf, fileFor } from '../../files/attachments.ts';
import { checkLogo } from '../../files/stationery.ts';
import { storeUpload } from '../../files/upload.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import { identityColumns, updateCompanyInfo } from '../../reference/settings/company-info.ts';
import { fontFor } from '../../reference/settings/font.ts';
import type { Row } from '../../tables.ts';
import { endAccess } from '../users/end-access.ts';
import { addUser, changeUser, type IdentityFields } from '../users/save.ts';
import { foundCompany } from './starting-data.ts';
import { adminOf, visit } from './visit.ts';

const adminFields: IdentityFields = { username: 'adminName', email: 'adminEmail' };

async function currencyCode(context: Context, key: string): Promise<string> {
  const code = key.toUpperCase();
  if (Intl.supportedValuesOf('currency').includes(code)) return code;
  return (await find(context, 'currencies', key, { field: 'currency' })).code;
}

/** The superadmin uploads a logo to their own company, so another company gets a copy of its own. */
async function logoFor(context: Context, inside: Context, name: string | undefined): Promise<string | undefined> {
  if (!name || name === inside.company.logo || inside.company.id === context.company.id) return name;
  await fileFor(context, name, { field: 'logo', image: true });
  const file = await context.store
    .from('files')
    .select('original_name')
    .where('name', '=', name)
    .executeTakeFirstOrThrow();
  const upload = { name: file.original_name, bytes: await contentsOf(context, name) };
  return (await storeUpload(inside, upload, imageExtensions)).fileName;
}

/** A company with its starting data, and its admin, who has yet to be invited. */
export async function addCompany(context: Context, fields: Parsed<'companies.create'>): Promise<Row<'users'>> {
  const { store, today } = context;
  const { name, language = context.company.language } = fields;
  await checkUnique(store.from('companies'), ['name', 'name'], name);
  const { company } = await foundCompany(store.transaction, {
    name,
    language,
    today,
    currency: fields.currency ? await currencyCode(context, fields.currency) : (await defaultCurrency(context)).code,
    username: context.user.username,
    columns: {
      ...(await identityColumns(fields)),
      font: (await fontFor(context, fields.font)) ?? '',
      timezone: context.company.timezone,
      enabled: bit(fields.status ?? true),
    },
  });
  const inside = await visit(context, company.id);
  const logo = await logoFor(context, inside, fields.logo);
  if (logo) {
    await checkLogo(inside, logo);
    await inside.store.derive('companies', company, { logo });
  }
  const spoken = await store
    .from('languages')
    .select('code')
    .where('code', '=', language)
    .where('enabled', '=', 1)
    .executeTakeFirst();
  const admin = {
    username: fields.adminName,
    email: fields.adminEmail,
    firstname: fields.adminFirstname,
    lastname: fields.adminLastname,
    role: 'ROLE_ADMIN',
    language: spoken?.code,
  };
  return addUser(inside, admin, adminFields);
}

export function checkNotOwn(context: Context, company: Row<'companies'>): void {
  if (company.id === context.company.id) throw refused('own-company', peopleRuleText.ownCompany);
}

async function changeAdmin(inside: Context, fields: Parsed<'companies.update'>): Promise<void> {
  const admin = await adminOf(inside);
  const { adminName = admin.username, adminEmail = admin.email } = fields;
  const { adminFirstname = admin.firstname, adminLastname = admin.lastname } = fields;
  const wanted = { username: adminName, email: adminEmail, firstname: adminFirstname, lastname: adminLastname };
  const isChanged = Object.entries(wanted).some(([column, value]) => admin[column as keyof typeof wanted] !== value);
  if (isChanged) await changeUser(inside, admin, wanted, adminFields);
}

export async function changeCompany(
  context: Context,
  company: Row<'companies'>,
  fields: Parsed<'companies.update'>,
): Promise<void> {
  const inside = await visit(context, company.id);
  const { store } = inside;
  if (fields.status === false) {
    checkNotOwn(context, company);
    for (const user of await store.from('users').select('id').execute()) await endAccess(inside, user);
  }
  if (fields.name !== company.name) await checkUnique(store.from('companies'), ['name', 'name'], fields.name, company);
  await changeAdmin(inside, fields);
  const currency = fields.currency && (await currencyCode(context, fields.currency));
  const logo = await logoFor(context, inside, fields.logo);
  await updateCompanyInfo(
    inside,
    { ...fields, currency, logo },
    { language: fields.language, font: await fontFor(context, fields.font, company.font), enabled: bit(fields.status) },
  );
}
