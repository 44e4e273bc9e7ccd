export const operationsHandlers = { audit: () => import('../audit/handlers.ts') };
