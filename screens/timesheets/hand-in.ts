import type { TimesheetRow } from '../../src/api/areas/timesheets.ts';
import { TimesheetStatus } from '../../src/domain/statuses.ts';
import { consoleText } from '../../src/i18n/console.ts';
import { timesheetText } from '../../src/i18n/timesheets.ts';
import type { App } from '../shell/app.ts';
import type { Binding } from '../shell/key-table.ts';

/** Makes a draft Sent without mailing the customer, so that it is counted among those to approve. */
export function handInKey(app: App, row: TimesheetRow | undefined): Binding {
  const isDraft = row?.status === TimesheetStatus.draft;
  return {
    keys: ['S'],
    label: timesheetText.handIn,
    hint: app.may('timesheets.approve') ? 'palette' : true,
    needs: 'timesheets.update',
    unavailable: isDraft ? undefined : row ? timesheetText.handedInAlready({ number: row.number }) : consoleText.noRows,
    run: async () => {
      if (!row) return;
      await app.client.call('timesheets.update', { id: row.id, version: row.version, status: TimesheetStatus.sent });
      app.refresh();
      app.toast(timesheetText.handedIn);
    },
  };
}
