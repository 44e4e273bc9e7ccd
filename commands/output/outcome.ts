import type { Notice } from '../../src/api/core/shapes.ts';
import { joined, type Text, verbatim } from '../../src/i18n/text.ts';
import { type Formats, showCell } from '../../src/resources/core/cell.ts';
import type { Resource, Stored } from '../../src/resources/core/resource.ts';
import type { Context } from '../core/context.ts';

function noticesOf(answer: unknown): readonly Notice[] {
  return (answer as { notices?: Notice[] } | undefined)?.notices ?? [];
}

/** Says an answer's warnings on stderr. */
export function noteNotices({ note }: Context, answer: unknown): void {
  for (const { message } of noticesOf(answer)) note(verbatim(message));
}

export function changedNothing(answer: unknown): boolean {
  return noticesOf(answer).some(({ code }) => code === 'unchanged');
}

/** A record in one line: what its list always shows, and its amounts. */
export function summarise(resource: Resource, record: Stored, formats: Formats): Text {
  const parts = resource.columns.flatMap(({ label, priority, cell }) => {
    const value = cell(record);
    const kind = typeof value === 'object' ? value?.kind : undefined;
    const words = showCell(value, formats);
    if (words === '' || priority === 'pipe' || (priority > 2 && kind !== 'money')) return [];
    const speaksForItself = kind === undefined || (priority === 1 && kind !== 'number');
    return speaksForItself ? verbatim(words) : joined([label, verbatim(words)], ' ');
  });
  return joined(parts, ' · ');
}
