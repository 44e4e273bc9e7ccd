import { InvoiceStatus } from '../../src/domain/invoice-status.ts';
import { TimesheetStatus } from '../../src/domain/statuses.ts';
import { consoleText } from '../../src/i18n/console.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Tone } from '../../src/resources/core/cell.ts';
import type { App } from './app.ts';

/** Shown in the top bar and the palette, and as a badge on the menu entry whose route `route` starts with. */
export interface Notification {
  readonly count: number;
  readonly label: Text;
  readonly route: string;
  readonly tone: Tone;
}

/** It calls through the workspace's own client: work in the background must not hold keys or ask for a password. */
export async function loadNotifications({ workspace: { client }, canOpen }: App): Promise<Notification[]> {
  const found: Notification[] = [];
  if (canOpen('/income/invoices')) {
    const { total: count } = await client.call('invoices.list', { status: InvoiceStatus.overdue, size: 1 });
    const route = '/income/invoices?status=overdue';
    found.push({ count, label: consoleText.overdue({ count }), route, tone: 'danger' });

    const { total } = await client.call('timesheets.list', { status: TimesheetStatus.sent, size: 1 });
    const label = consoleText.toApprove({ count: total });
    found.push({ count: total, label, route: '/timesheet?status=sent', tone: 'warning' });
  }
  return found.filter(({ count }) => count > 0);
}
