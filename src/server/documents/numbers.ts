import type { DocumentKind } from '../../domain/documents/kinds.ts';
import { draftNumber, looksLikeDraftNumber } from '../../domain/documents/numbering.ts';
import { invalidField } from '../../domain/problem.ts';
import { documentRuleText } from '../../i18n/documents/rules.ts';
import type { Context } from '../core/context.ts';
import { takeNumber } from '../reference/settings/numbering.ts';
import { storageOf } from './storage.ts';

interface NumberColumns {
  readonly number: string;
  readonly series_position: number | null;
}

/** The next number of the kind's series, or the typed one if it is free. */
export async function newNumber(
  context: Context,
  kind: DocumentKind,
  typed?: string,
  field?: string,
): Promise<NumberColumns> {
  const { number, position } = await takeNumber(context, storageOf(kind).series, typed, field);
  return { number, series_position: position };
}

/** Undefined for a new draft that takes its number only when it is issued. */
export async function numberOfDraft(
  context: Context,
  kind: DocumentKind,
  [typed, field]: readonly [typed: string | undefined, field: string],
  row: NumberColumns | undefined,
): Promise<NumberColumns | undefined> {
  if (row && (!typed || typed === row.number)) return { number: row.number, series_position: row.series_position };
  const waits = context.company.number_at === 'issue';
  if (typed && (waits || looksLikeDraftNumber(typed))) throw invalidField(field, documentRuleText.numberedAtIssue);
  return waits ? undefined : newNumber(context, kind, typed, field);
}

/** Undefined for a draft that has its number already. */
export async function numberAtIssue(
  context: Context,
  kind: DocumentKind,
  draft: { readonly id: number; readonly number: string },
): Promise<NumberColumns | undefined> {
  return draft.number === draftNumber(draft.id) ? newNumber(context, kind) : undefined;
}
