import type { Parsed } from '../../../api/index.ts';
import type { Month } from '../../../domain/calendar.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { myMonthText } from '../../../i18n/books/my-month.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { demandPermission } from '../../core/staging.ts';
import { submitClaim } from '../../purchases/claims/status.ts';
import type { Row } from '../../tables.ts';
import { asInput, type EntryInput } from '../../work/timesheets/entries.ts';
import { saveTimesheet } from '../../work/timesheets/save.ts';
import { setStatus } from '../../work/timesheets/status.ts';
import { warnAboutEntries } from '../../work/timesheets/warnings.ts';
import { ownClaims, ownTimesheets } from './read.ts';

type Cell = NonNullable<Parsed<'myMonth.save'>['cells']>[number];

interface Sheet {
  readonly row: Row<'timesheets'> | undefined;
  readonly customerId: number;
  /** By service and day. */
  readonly entries: Map<string, EntryInput>;
  isChanged: boolean;
}

function keyOf({ service, dayOfMonth }: Pick<EntryInput, 'service' | 'dayOfMonth'>): string {
  return `${service} ${dayOfMonth}`;
}

async function sheetOf({ store }: Context, row: Row<'timesheets'>): Promise<Sheet> {
  const entries = (await store.parts('timesheet_entries', 'timesheet_id', row.id)).map(asInput);
  return {
    row,
    customerId: row.customer_id,
    entries: new Map(entries.map((entry) => [keyOf(entry), entry])),
    isChanged: false,
  };
}

/** A service stays on the timesheet that has it. Another joins its customer's, unless that one is approved. */
function sheetFor(sheets: Sheet[], service: string, customerId: number): Sheet {
  const theirs = sheets.filter((sheet) => sheet.customerId === customerId);
  const open = theirs.filter(({ row }) => row?.status !== TimesheetStatus.approved);
  const hasIt = ({ entries }: Sheet): boolean => [...entries.values()].some((entry) => entry.service === service);
  const found = open.find(hasIt) ?? theirs.find(hasIt) ?? open[0];
  if (found) return found;
  const added = { row: undefined, customerId, entries: new Map(), isChanged: false };
  sheets.push(added);
  return added;
}

async function saveSheet(context: Context, month: Month, { row, customerId, entries }: Sheet): Promise<void> {
  const isBare = row?.status !== TimesheetStatus.approved && !row?.notes && !row?.attachment && !row?.signed_copy;
  if (entries.size === 0 && isBare) {
    if (!row) return;
    await demandPermission(context, 'timesheets.delete');
    return context.store.remove('timesheets', row);
  }
  await demandPermission(context, row ? 'timesheets.update' : 'timesheets.create');
  const header = row ? {} : { month, customer: String(customerId) };
  await saveTimesheet(context, { ...header, entries: [...entries.values()] }, row);
}

export async function saveCells(
  context: Context,
  month: Month,
  cells: readonly Cell[],
  isHandedInNext: boolean,
): Promise<void> {
  const { store } = context;
  const sheets = await Promise.all((await ownTimesheets(context, month)).map((row) => sheetOf(context, row)));
  for (const [index, cell] of cells.entries()) {
    const { id, agreement_id } = await find(context, 'services', cell.service, { field: `cells.${index}.service` });
    const entry = { ...cell, service: String(id) };
    const target = sheetFor(sheets, entry.service, (await store.get('agreements', agreement_id)).customer_id);
    for (const sheet of sheets) if (sheet.entries.delete(keyOf(entry))) sheet.isChanged = true;
    if (entry.day === '0') continue;
    target.entries.set(keyOf(entry), entry);
    target.isChanged = true;
  }
  const changed = sheets.filter(({ isChanged }) => isChanged);
  // A day that moves between two timesheets is on both until the second is saved, so each is judged afterwards.
  const told = isHandedInNext ? ['signature-lapsed'] : ['signature-lapsed', 'taken-back'];
  const quiet: Context = {
    ...context,
    notify: (code, message) => told.includes(code) && context.notify(code, message),
  };
  for (const sheet of changed) await saveSheet(quiet, month, sheet);
  for (const row of changed.length > 0 ? await ownTimesheets(context, month) : [])
    if (changed.some(({ customerId }) => customerId === row.customer_id))
      await warnAboutEntries(context, row, await store.parts('timesheet_entries', 'timesheet_id', row.id));
}

/** A claim that was returned, and has not been touched since, is not handed in again. Answers the ids of those that are. */
export async function handIn(context: Context, month: Month): Promise<number[]> {
  const timesheets = (await ownTimesheets(context, month)).filter(({ status }) => status === TimesheetStatus.draft);
  const drafts = (await ownClaims(context, month)).filter(({ status }) => status === 'draft');
  const claims = drafts.filter(({ return_reason }) => return_reason === '');
  if (timesheets.length > 0) await demandPermission(context, 'timesheets.submit');
  if (claims.length > 0) await demandPermission(context, 'claims.submit');
  for (const row of timesheets) await setStatus(context, row, TimesheetStatus.sent);
  for (const row of claims) await submitClaim(context, row);
  if (timesheets.length + claims.length === 0) context.notify('unchanged', myMonthText.nothingToHandIn);
  const count = drafts.length - claims.length;
  if (count > 0) context.notify('claims-returned', myMonthText.returnedClaims({ count }));
  return claims.map(({ id }) => id);
}
