import { companyKeys, holidayKeys, languageKeys, permissionKeys, roleKeys } from '../people/list-keys.ts';
import type { Override, Route } from '../shell/route.ts';

const ROLES = '/settings/roles';

type Pages = typeof import('./pages.tsx');

function page(path: string, name: keyof Pages): Route {
  return { paths: [path], permission: path, load: async () => (await import('./pages.tsx'))[name] };
}

function grants(ending: string, name: 'WebGrants' | 'ApiGrants'): Route {
  return {
    paths: ['/settings/role', ROLES].map((base) => `${base}/{id}/update/${ending}`),
    permission: ROLES,
    parent: ROLES,
    load: async () => (await import('../people/roles/grants.tsx'))[name],
  };
}

export const routes: readonly Route[] = [
  page('/settings/companyinfo', 'CompanyInfo'),
  page('/settings/localization', 'Localization'),
  page('/settings/invoice', 'InvoiceSettings'),
  page('/settings/agreement', 'AgreementSettings'),
  page('/settings/timesheet', 'TimesheetSettings'),
  {
    paths: ['/settings/contacts'],
    permission: '/settings/contacts',
    load: async () => (await import('./contact-cards.tsx')).ContactCards,
  },
  {
    paths: ['/settings/holidays'],
    permission: '/settings/holidays',
    load: async () => (await import('./holidays.tsx')).Holidays,
  },
  grants('permissions', 'WebGrants'),
  grants('api-permissions', 'ApiGrants'),
  {
    paths: ['/me'],
    permission: 'signed-in',
    load: async () => (await import('../people/profile/profile.tsx')).Profile,
  },
  {
    paths: ['/me/preferences'],
    permission: 'signed-in',
    load: async () => (await import('../people/profile/preferences.tsx')).Preferences,
  },
];

export const overrides: readonly Override[] = [
  { noun: 'role', keys: roleKeys, form: async () => (await import('../people/roles/role-form.tsx')).RoleForm },
  { noun: 'permission', keys: permissionKeys },
  { noun: 'api-permission', keys: permissionKeys },
  { noun: 'language', keys: languageKeys },
  { noun: 'company', keys: companyKeys },
  { noun: 'holiday', keys: holidayKeys },
];
