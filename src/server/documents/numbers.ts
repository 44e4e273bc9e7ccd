import type { Day } from '../../domain/calendar.ts';
import type { DocumentKind } from '../../domain/documents/kinds.ts';
import { draftNumber, looksLikeDraftNumber, placeOf, prefixOn, runOf } from '../../domain/documents/numbering.ts';
import { invalidField } from '../../domain/problem.ts';
import { documentRuleText } from '../../i18n/documents/rules.ts';
import { numberingText } from '../../i18n/reference/numbering.ts';
import type { Context } from '../core/context.ts';
import { runOn, seriesOf, takeNumber } from '../reference/settings/numbering.ts';
import { nextFree } from '../reference/settings/runs.ts';
import { storageOf } from './storage.ts';

interface NumberColumns {
  readonly number: string;
  readonly series_position: number | null;
}

type Draft = NumberColumns & { readonly id: number; readonly issue_date: Day };

/** The next number of the kind's series for that date, or the typed one if it is free. */
export async function newNumber(
  context: Context,
  kind: DocumentKind,
  date: Day,
  typed?: string,
  field?: string,
): Promise<NumberColumns> {
  const { number, position } = await takeNumber(context, storageOf(kind).series, date, typed, field);
  return { number, series_position: position };
}

/** Whether its number bears the year or month of its date, and would not bear that of the new one. */
async function leavesItsRun(context: Context, kind: DocumentKind, draft: Draft, date: Day): Promise<boolean> {
  if (date === draft.issue_date || draft.series_position === null) return false;
  const { number_prefix: prefix } = await seriesOf(context, storageOf(kind).series);
  const run = runOf(prefix, draft.number);
  return run === prefixOn(prefix, draft.issue_date) && run !== prefixOn(prefix, date);
}

async function renumber(context: Context, kind: DocumentKind, draft: Draft, date: Day): Promise<NumberColumns> {
  const columns = await newNumber(context, kind, date);
  context.notify('renumbered', numberingText.renumbered({ before: draft.number, number: columns.number }));
  return columns;
}

/** Undefined for a new draft that takes its number only when it is issued. */
export async function numberOfDraft(
  context: Context,
  kind: DocumentKind,
  [typed, field]: readonly [typed: string | undefined, field: string],
  row: Draft | undefined,
  date: Day,
): Promise<NumberColumns | undefined> {
  if (row && (!typed || typed === row.number)) {
    if (await leavesItsRun(context, kind, row, date)) return renumber(context, kind, row, date);
    return { number: row.number, series_position: row.series_position };
  }
  const waits = context.company.number_at === 'issue';
  if (typed && (waits || looksLikeDraftNumber(typed))) throw invalidField(field, documentRuleText.numberedAtIssue);
  return waits ? undefined : newNumber(context, kind, date, typed, field);
}

/** For a number that was typed before the company chose gapless ones. */
async function warnIfOutOfTurn(context: Context, kind: DocumentKind, draft: Draft, date: Day): Promise<void> {
  const series = await seriesOf(context, storageOf(kind).series);
  const run = await runOn(context, series, date);
  const next = await nextFree(context, run);
  const place = placeOf(series, draft.number);
  const numbers = { number: draft.number, expected: next.number };
  if (draft.series_position === null) context.notify('number-jump', numberingText.outsideSeries(numbers));
  else if (place?.run === run.number_prefix && place.position > next.position)
    context.notify('number-jump', numberingText.jump(numbers));
}

/** `date` is the one that it is issued with. Undefined for a draft that keeps the number it has. */
export async function numberAtIssue(
  context: Context,
  kind: DocumentKind,
  draft: Draft,
  date: Day,
): Promise<NumberColumns | undefined> {
  if (draft.number === draftNumber(draft.id)) return newNumber(context, kind, date);
  if (await leavesItsRun(context, kind, draft, date)) return renumber(context, kind, draft, date);
  if (context.company.number_at === 'issue') await warnIfOutOfTurn(context, kind, draft, date);
  return undefined;
}
