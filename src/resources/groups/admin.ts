export const adminResources = {
  holiday: async () => (await import('../holidays.ts')).holidays,
  user: async () => (await import('../users.ts')).users,
  role: async () => (await import('../roles.ts')).roles,
  permission: async () => (await import('../permissions.ts')).webPermissions,
  'api-permission': async () => (await import('../permissions.ts')).apiPermissions,
  language: async () => (await import('../languages.ts')).languages,
  company: async () => (await import('../companies.ts')).companies,
};
