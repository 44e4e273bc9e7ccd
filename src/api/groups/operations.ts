export const operationsAreas = { audit: () => import('../areas/audit.ts') };
