import type { ProposedLine } from '../../../src/api/areas/books/reconciliation.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { reconciliationText as words } from '../../../src/i18n/books/reconciliation.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import { spread, wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';

const LABEL_ROWS = 2;

function movementLines(app: App, { movements, currency }: ProposedLine, width: number): string[] {
  const { t, theme } = app;
  return movements.map(({ date, amount, description, booked }) => {
    const origin = booked ? theme.muted(` · ${t(words.bookedByMatch)}`) : '';
    const said = `${theme.success('✓')} ${showCell(cell.day(date), app)}  ${oneLine(description)}${origin}`;
    return spread(said, showCell(cell.money(amount, currency), app), width);
  });
}

/** Each proposal has its reason under it while there is room, and beside it otherwise. */
function proposalLines({ t, theme }: App, { proposals }: ProposedLine, width: number, room: number): string[] {
  if (proposals.length === 0) return wrap(t(words.byHand), width).map(theme.muted);
  return proposals.flatMap(({ summary, reason }, index) => {
    const action = `${theme.accent(index === 0 ? '⏎' : String(index + 1))} ${oneLine(summary)}`;
    const fits = proposals.length + index < room;
    return fits ? [action, `  ${theme.muted(reason)}`] : [`${action}  ${theme.muted(reason)}`];
  });
}

/** What the bank says of a line, what it is matched to, and what it could be. */
export function drawLineDetail(app: App, line: ProposedLine, width: number, height: number): string[] {
  const { t, theme } = app;
  const { label, counterparty, reference, matched, movements } = line;
  const said = [label, ...[counterparty, reference].filter((part) => !label.includes(part))].join(' · ');
  const head = [
    ...wrap(oneLine(said), width).slice(0, LABEL_ROWS).map(theme.strong),
    ...movementLines(app, line, width),
  ];
  if (line.cancels) head.push(`${theme.success('✓')} ${t(words.cancelsOutWith({ id: line.cancels }))}`);
  if (matched) return head;
  const amount = showCell(cell.money(line.unmatchedAmount, line.currency), app);
  if (movements.length > 0) head.push(theme.warning(t(words.leftToExplain({ amount }))));
  return [...head, ...proposalLines(app, line, width, height - head.length)];
}
