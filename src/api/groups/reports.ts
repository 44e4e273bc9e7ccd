export const reportsAreas = {
  dashboard: () => import('../areas/dashboard.ts'),
  reports: () => import('../areas/reports.ts'),
  search: () => import('../areas/search.ts'),
};
