import type { MonthBoard, MonthRow } from '../../../src/api/areas/books/month.ts';
import type { Download } from '../../../src/api/core/shapes.ts';
import { siteMap } from '../../../src/api/site-map.ts';
import { formatLongMonth } from '../../../src/domain/display.ts';
import { monthText } from '../../../src/i18n/books/month.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { strictText } from '../../../src/i18n/sales/findings.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { roundTripText } from '../../../src/i18n/work/round-trip.ts';
import { timesheetText } from '../../../src/i18n/work/timesheets.ts';
import { lockState } from '../../../src/resources/books/month.ts';
import { confirmFindings } from '../../kit/confirm-findings.ts';
import { confirm, inform, withProgress } from '../../kit/dialogs.tsx';
import { saveFiles } from '../../kit/files.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { actOnTimesheets, approveRows, isWaiting, returnRow } from './approvals.ts';
import { billMonth } from './bill-month.ts';
import { exportJournals } from './export-journals.ts';
import type { Chosen } from './use-chosen.ts';

function routeOf(row: MonthRow, month: string): string {
  if (row.invoice) return `/income/invoice/${row.invoice.value}/view`;
  if (row.timesheet) return `${siteMap.timesheets.route}/${row.timesheet.value}/view`;
  if (row.kind === 'claims')
    return `${siteMap.claims.route}?agreement=${row.agreement.value}&consultant=${row.consultant?.value}`;
  if (row.kind !== 'time') return `${siteMap.agreements.route}/${row.agreement.value}/view`;
  const consultant = row.consultant ? `&consultant=${row.consultant.value}` : '';
  return `${siteMap.timesheets.route}/create?customer=${row.customer.value}&month=${month}${consultant}`;
}

async function remind(app: App, { month }: MonthBoard): Promise<void> {
  const plan = await app.client.call('month.remind', { month, dryRun: true });
  const names = plan.rows.filter(({ sent }) => sent).map(({ consultant }) => consultant.label);
  if (names.length === 0)
    return inform(
      app,
      monthText.remind,
      [
        ...plan.rows.flatMap(({ error }) => error?.detail ?? []),
        ...(plan.notices ?? []).map(({ message }) => message),
      ].map(verbatim),
    );
  if (!(await confirm(app, { message: monthText.confirmRemind({ names: names.join(', ') }), startsOnNo: true })))
    return;
  const { rows } = await withProgress(app, () => app.client.call('month.remind', { month }));
  const failures = rows.flatMap(({ consultant, error }) =>
    error ? [verbatim(`${consultant.label}: ${error.detail}`)] : [],
  );
  if (failures.length > 0) await inform(app, consoleText.error, failures, 'danger');
  else app.toast(monthText.reminded({ count: rows.filter(({ sent }) => sent).length }));
}

async function toggleLock(app: App, { month }: MonthBoard, isLocked: boolean): Promise<void> {
  const message = (isLocked ? monthText.confirmUnlock : monthText.confirmLock)({
    month: formatLongMonth(month, app.t),
  });
  const { notices = [] } = isLocked
    ? {}
    : await withProgress(app, () => app.client.call('month.lock', { month, dryRun: true }));
  if (
    !(await (notices.length > 0
      ? confirmFindings(app, monthText.lock, notices, message)
      : confirm(app, { message, destructive: true })))
  )
    return;
  const { lockedThrough } = await withProgress(app, () =>
    app.client.call(isLocked ? 'month.unlock' : 'month.lock', { month }),
  );
  app.refresh();
  app.toast(lockState(lockedThrough && formatLongMonth(lockedThrough, app.t)));
}

async function savePdfs(app: App, ids: readonly (string | number)[]): Promise<void> {
  const files: Download[] = [];
  await withProgress(app, async () => {
    for (const id of ids) files.push(await app.client.call('invoices.export', { id }));
  });
  await saveFiles(app, files);
}

export function boardKeys(app: App, board: MonthBoard, { row, rows, onDone }: Chosen<MonthRow>): Binding[] {
  const isLocked = board.lockedThrough !== null && board.month <= board.lockedThrough;
  const invoiceIds = [...new Set(board.rows.flatMap(({ invoice }) => invoice?.value ?? []))];
  const findings = row?.findings ?? [];
  const isSomeoneLate =
    board.withoutTimesheet.length > 0 ||
    board.rows.some(({ state, isDraft, consultant }) => (state === 'missing' || isDraft) && consultant);
  return [
    {
      keys: ['enter'],
      label: consoleText.open,
      unavailable: row ? undefined : monthText.nothingRuns,
      run: () => row && app.navigate(routeOf(row, board.month)),
    },
    {
      keys: ['a'],
      label: timesheetText.approve,
      needs: row?.kind === 'claims' ? 'claims.approve' : 'timesheets.approve',
      unavailable: rows.some(isWaiting) ? undefined : monthText.notWaiting,
      run: async () => (await approveRows(app, board.month, rows)) && onDone(),
    },
    {
      keys: ['R'],
      label: roundTripText.return,
      needs: row?.kind === 'claims' ? 'claims.return' : 'timesheets.return',
      hint: 'palette',
      unavailable:
        row && (row.timesheet ? row.state !== 'billed' : isWaiting(row)) ? undefined : roundTripText.nothingToReturn,
      run: () => row && returnRow(app, board.month, row),
    },
    {
      keys: ['C'],
      label: roundTripText.sign,
      needs: 'timesheets.sign',
      hint: row?.state === 'unsigned' ? true : 'palette',
      unavailable: row?.timesheet ? undefined : roundTripText.nothingToSign,
      run: () => row && actOnTimesheets(app, [row], 'sign'),
    },
    { keys: ['b'], label: monthText.bill, needs: 'month.bill', run: () => billMonth(app, board) },
    {
      keys: ['f'],
      label: strictText.findings,
      hint: findings.length > 0 ? true : 'palette',
      unavailable: findings.length > 0 ? undefined : strictText.none,
      run: () =>
        inform(
          app,
          strictText.findings,
          findings.map(({ message }) => verbatim(`! ${message}`)),
          'warning',
        ),
    },
    {
      keys: ['!'],
      label: monthText.remind,
      needs: 'month.remind',
      unavailable: isSomeoneLate ? undefined : monthText.nobodyLate,
      run: () => remind(app, board),
    },
    {
      keys: ['L'],
      label: isLocked ? monthText.unlock : monthText.lock,
      needs: isLocked ? 'month.unlock' : 'month.lock',
      run: () => toggleLock(app, board, isLocked),
    },
    {
      keys: ['x'],
      label: monthText.savePdfs,
      brief: verbatim('PDF'),
      needs: 'invoices.export',
      unavailable: invoiceIds.length > 0 ? undefined : monthText.noInvoices,
      run: () => savePdfs(app, invoiceIds),
    },
    {
      keys: ['J'],
      label: monthText.journal,
      needs: 'journal.export',
      hint: 'palette',
      run: () => exportJournals(app, board.month),
    },
  ];
}
