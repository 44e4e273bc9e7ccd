import type { Page } from '../../../src/api/core/crud.ts';
import type { CurrencyTotal } from '../../../src/api/core/shapes.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { viewText } from '../../../src/i18n/console/views.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { cell, showCell } from '../../../src/resources/core/cell.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { Resource } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import { clamp } from '../cursor.ts';
import { describe, isBlank } from '../form/values.ts';
import { flow, spread, widthOf } from '../text-layout.ts';
import { filterFields } from './list-state.ts';

const PAGE_LINKS = 5;

export function filterChips(app: App, resource: Resource, filters: Values): string {
  const fields = filterFields(app, resource);
  const chips = Object.entries(filters)
    .filter(([, value]) => !isBlank(value))
    .map(([name, value]) => {
      const field = fields.find((candidate) => candidate.name === name);
      const shown = oneLine(field ? describe(field, value, app) : String(value));
      return `${app.theme.muted(field ? app.t(field.label) : oneLine(name))} ${app.theme.accent(shown)}`;
    });
  return chips.join('  ');
}

/** Five links around the current page, which counts from 0. Nothing for a single page. */
function drawPager({ theme }: App, page: number, pages: number): string {
  if (pages <= 1) return '';
  const first = clamp(page - Math.floor(PAGE_LINKS / 2), 0, pages - PAGE_LINKS);
  const links = Array.from({ length: Math.min(PAGE_LINKS, pages) }, (_, offset) => first + offset).map((index) =>
    index === page ? theme.accent(`[${index + 1}]`) : ` ${index + 1} `,
  );
  return `${page > 0 ? '‹' : theme.muted('‹')}${links.join('')}${page < pages - 1 ? '›' : theme.muted('›')}`;
}

function drawSum(app: App, label: Text, totals: readonly CurrencyTotal[]): string[] {
  const amounts = totals.map(({ amount, currency }) => app.theme.strong(showCell(cell.money(amount, currency), app)));
  return amounts.length > 0 ? [`${app.theme.muted(app.t(label))} ${amounts.join(' · ')}`] : [];
}

/** The count, the totals and the pager: on one line where they fit, since an amount is never cut. */
export function bottomBar(app: App, page: Page<unknown>, markedCount: number, width: number): string[] {
  const { t, theme } = app;
  const { total, size, rows, totals = [], due = [] } = page;
  if (total === 0) return [''];
  const from = page.page * size + 1;
  const range =
    page.pages > 1 ? listText.showing({ from, to: from + rows.length - 1, total }) : listText.entries({ count: total });
  const count = markedCount > 0 ? theme.accent(t(listText.marked({ count: markedCount }))) : theme.muted(t(range));
  // The totals are the whole list's, and beside the number of marks they would pass for those of the marked rows.
  const sums = markedCount > 0 ? [] : [...drawSum(app, listText.total, totals), ...drawSum(app, viewText.due, due)];
  const pager = drawPager(app, page.page, page.pages);
  const together = `  ${[count, ...sums].join('  ')}`;
  if (widthOf(together) + widthOf(pager) < width) return [spread(together, pager, width)];
  return [...flow(sums, width - 2, '  ').map((line) => `  ${line}`), spread(`  ${count}`, pager, width)];
}
