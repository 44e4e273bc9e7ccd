import type { TimesheetRow } from '../../../src/api/areas/work/timesheets.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { TimesheetStatus } from '../../../src/domain/statuses.ts';
import { consultantRoute } from '../../../src/resources/work/consultant-links.ts';
import type { Override, Route } from '../../shell/route.ts';

export const routes: readonly Route[] = [
  {
    paths: [`${siteMap.timesheets.route}/{id}/view`],
    parent: siteMap.timesheets.route,
    load: async () => (await import('./timesheet-view.tsx')).TimesheetView,
  },
  {
    paths: [consultantRoute('{id}')],
    parent: siteMap.timesheets.route,
    load: async () => (await import('./consultant-page.tsx')).ConsultantPage,
  },
];

export const overrides: readonly Override<TimesheetRow>[] = [
  {
    noun: 'timesheet',
    form: async () => (await import('./timesheet-form.tsx')).TimesheetForm,
    open: ({ id, status }) => `/timesheet/${id}/${status === TimesheetStatus.draft ? 'update' : 'view'}`,
  },
];
