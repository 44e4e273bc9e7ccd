import { siteMap } from '../../../src/api/site-map.ts';
import { sum } from '../../../src/domain/money.ts';
import { dashboardText } from '../../../src/i18n/books/dashboard.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { billText } from '../../../src/i18n/purchases/bills.ts';
import { claimText } from '../../../src/i18n/purchases/claims.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { absenceText } from '../../../src/i18n/work/absences.ts';
import type { Tone } from '../../../src/resources/core/cell.ts';
import type { App } from '../app.ts';

/** Shown in the top bar and the palette, and as a badge on the menu entry whose route `route` starts with. */
export interface Notification {
  readonly count: number;
  readonly label: Text;
  readonly route: string;
  readonly tone: Tone;
}

/** It calls through the workspace's own client: work in the background must not hold keys or ask for a password. */
export async function loadNotifications({ workspace: { client }, canOpen }: App): Promise<Notification[]> {
  const counts = await client.call('dashboard.notifications', {});
  const kinds = [
    [counts.unreadMessages, dashboardText.unread, siteMap.inbox.route, 'info'],
    [counts.overdueInvoices, consoleText.overdue, `${siteMap.invoices.route}?status=overdue`, 'danger'],
    [counts.timesheetsToApprove, consoleText.toApprove, `${siteMap.timesheets.route}?status=sent`, 'warning'],
    [counts.absencesToApprove, absenceText.toApprove, `${siteMap.absences.route}?status=requested`, 'warning'],
    [counts.claimsToApprove, claimText.toApprove, `${siteMap.claims.route}?status=submitted`, 'warning'],
    [counts.billsToApprove, billText.toApprove, `${siteMap.bills.route}?status=received`, 'warning'],
  ] as const;
  return kinds
    .filter(([count, , route]) => count > 0 && canOpen(route))
    .map(([count, label, route, tone]) => ({ count, label: label({ count }), route, tone }));
}

/** The top bar has room for one count of all that waits for approval. */
export function inBrief(notifications: readonly Notification[]): Pick<Notification, 'label' | 'tone'>[] {
  const waiting = notifications.filter(({ tone }) => tone === 'warning');
  if (waiting.length < 2) return [...notifications];
  const label = consoleText.toApprove({ count: sum(waiting.map(({ count }) => count)) });
  return [...notifications.filter((one) => !waiting.includes(one)), { label, tone: 'warning' }];
}
