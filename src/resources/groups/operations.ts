export const operationsResources = { audit: async () => (await import('../audit.ts')).audit };
