export const reportsHandlers = {
  dashboard: () => import('../dashboard/handlers.ts'),
  reports: () => import('../reports/handlers.ts'),
  search: () => import('../search/handlers.ts'),
};
