export const adminAreas = {
  apiPermissions: () => import('../areas/api-permissions.ts'),
  companies: () => import('../areas/companies.ts'),
  languages: () => import('../areas/languages.ts'),
  permissions: () => import('../areas/permissions.ts'),
  roles: () => import('../areas/roles.ts'),
  users: () => import('../areas/users.ts'),
};
