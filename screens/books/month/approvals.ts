import type { MonthRow } from '../../../src/api/areas/books/month.ts';
import type { ClaimRow } from '../../../src/api/areas/purchases/claims.ts';
import type { Month } from '../../../src/domain/calendar.ts';
import { periodOf } from '../../../src/domain/calendar.ts';
import { limits } from '../../../src/domain/limits.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { boardText } from '../../../src/i18n/console/pages.ts';
import { roundTripText } from '../../../src/i18n/work/round-trip.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import { claims } from '../../../src/resources/purchases/claims.ts';
import { timesheets } from '../../../src/resources/work/timesheets.ts';
import { ask, choose, yesOrNo } from '../../kit/dialogs.tsx';
import { runNamed } from '../../kit/list/run-action.ts';
import type { App } from '../../shell/app.ts';

export function isWaiting({ state, timesheet, kind }: MonthRow): boolean {
  return state === 'waiting' && (timesheet !== null || kind === 'claims');
}

/** A row of claims to rebill has an amount, and takes in earlier months. One of mere costs has only its own. */
async function submittedClaims(app: App, month: Month, row: MonthRow): Promise<ClaimRow[]> {
  if (row.kind !== 'claims') return [];
  const isRebilled = row.amount !== 0;
  const { rows } = await app.client.call('claims.list', {
    status: 'submitted',
    agreement: row.agreement.value,
    consultant: row.consultant?.value,
    ...(isRebilled ? { dateEnd: periodOf(month).end } : { month }),
    sort_by: 'date',
    sort_dir: 'ASC',
    size: limits.pageSize,
  });
  return rows.filter(({ rebill }) => Boolean(rebill) === isRebilled);
}

function claimLine(app: App, { consultant, date, description, amount, currency }: ClaimRow): string {
  const parts = [consultant.label, cell.day(date), description, cell.money(amount, currency)];
  return oneLine(
    parts
      .map((part) => showCell(part, app))
      .filter(Boolean)
      .join(' · '),
  );
}

/** Runs one of a timesheet's actions. A timesheet may stand on several rows, and counts once. */
export async function actOnTimesheets(app: App, rows: readonly MonthRow[], name: string): Promise<boolean> {
  const ids = [...new Set(rows.flatMap(({ timesheet }) => timesheet?.value ?? []))];
  if (ids.length === 0) return true;
  const whole = await Promise.all(ids.map((id) => app.client.call('timesheets.get', { id })));
  return runNamed({ app, resource: timesheets, rows: whole }, name);
}

/** The board shows claims only as a sum, so they are listed before they are approved. */
export async function approveRows(app: App, month: Month, chosen: readonly MonthRow[]): Promise<boolean> {
  const rows = chosen.filter(isWaiting);
  const found = (await Promise.all(rows.map((row) => submittedClaims(app, month, row)))).flat();
  const waiting = [...new Map(found.map((claim) => [claim.id, claim])).values()];
  if (!(await actOnTimesheets(app, rows, 'approve'))) return false;
  if (waiting.length === 0) {
    if (rows.every(({ kind }) => kind === 'claims')) app.toast(boardText.claimsHeld, 'warning');
    return true;
  }
  const isWanted = await ask(app, {
    title: boardText.approveClaims({ count: waiting.length }),
    paragraphs: waiting.map((claim) => claimLine(app, claim)),
    buttons: yesOrNo(app),
  });
  return isWanted === true && runNamed({ app, resource: claims, rows: waiting }, 'approve');
}

/** A reason is about one claim, so the user says which. */
export async function returnRow(app: App, month: Month, row: MonthRow): Promise<unknown> {
  if (row.kind !== 'claims') return actOnTimesheets(app, [row], 'return');
  const waiting = await submittedClaims(app, month, row);
  if (waiting.length === 0) return app.toast(boardText.claimsHeld, 'warning');
  const items = waiting.map((value) => ({ label: claimLine(app, value), value }));
  const claim = waiting.length > 1 ? await choose(app, roundTripText.return, items) : waiting[0];
  return claim && runNamed({ app, resource: claims, rows: [claim] }, 'return');
}
