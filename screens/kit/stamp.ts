import type { Choice } from '../../src/resources/core/cell.ts';
import type { App } from '../shell/app.ts';

/** A status in capitals on its colour, for the head of a record's own screen. */
export function stampOf({ t, theme }: App, statuses: readonly Choice[], value: Choice['value']): string {
  const status = statuses.find((candidate) => candidate.value === value);
  return status ? theme[status.tone ?? 'neutral'](theme.selected(` ${t(status.label).toUpperCase()} `)) : '';
}
