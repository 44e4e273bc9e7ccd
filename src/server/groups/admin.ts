export const adminHandlers = {
  apiPermissions: () => import('../permissions/api-list.ts'),
  companies: () => import('../companies/handlers.ts'),
  languages: () => import('../languages/handlers.ts'),
  permissions: () => import('../permissions/web-list.ts'),
  roles: () => import('../roles/handlers.ts'),
  users: () => import('../users/handlers.ts'),
};
