import { siteMap } from '../../src/api/site-map.ts';
import type { Override, Route } from '../shell/route.ts';
import { languageKeys, permissionKeys, roleKeys } from './list-keys.ts';

function grants(ending: string, name: 'WebGrants' | 'ApiGrants'): Route {
  return {
    paths: ['/settings/role', siteMap.roles.route].map((base) => `${base}/{id}/update/${ending}`),
    parent: siteMap.roles.route,
    load: async () => (await import('./roles/grants.tsx'))[name],
  };
}

export const routes: readonly Route[] = [
  { paths: ['/login'], isPublic: true, load: async () => (await import('./sign-in/login.tsx')).Login },
  grants('permissions', 'WebGrants'),
  grants('api-permissions', 'ApiGrants'),
  { paths: [siteMap.profile.route], load: async () => (await import('./profile/profile.tsx')).Profile },
  { paths: [siteMap.preferences.route], load: async () => (await import('./profile/preferences.tsx')).Preferences },
];

export const overrides: readonly Override[] = [
  { noun: 'role', keys: roleKeys, form: async () => (await import('./roles/role-form.tsx')).RoleForm },
  { noun: 'permission', keys: permissionKeys },
  { noun: 'api-permission', keys: permissionKeys },
  { noun: 'language', keys: languageKeys },
];
