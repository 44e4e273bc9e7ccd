import { dashboardText } from '../../../src/i18n/books/dashboard.ts';
import type { Panel, PanelRow } from '../../../src/resources/books/dashboard/panels.ts';
import { windowAround } from '../../kit/cursor.ts';
import { layOutTable } from '../../kit/table-layout.ts';
import { drawTabs } from '../../kit/tabs.tsx';
import { fit, sideBySide, spread, unstyled, widthOf } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';
import type { Size } from '../../shell/terminal.ts';

export interface Focus {
  readonly panel: number;
  readonly row: number;
}

const ROWS = 5;
/** A panel's title and its table's header. */
const HEADING_LINES = 2;
const TWO_COLUMNS_FROM = 100;
export const GUTTER = '    ';

function drawRows(app: App, { columns, rows, empty }: Panel, cursor: number | undefined, size: Size): string[] {
  const { t, theme } = app;
  if (rows.length === 0) return [theme.muted(`  ${t(empty)}`)];
  const lastText = rows[0]?.cells.findLastIndex((value) => typeof value === 'string');
  const table = layOutTable<PanelRow>(app, {
    columns: columns.map(([label, priority], index) => ({
      label,
      priority,
      stretches: index === lastText,
      cell: ({ cells }) => cells[index] ?? null,
    })),
    rows,
    width: size.width - 2,
    days: app.workspace.language === 'fr' ? 'short' : 'settings',
  });
  const lines = table.rows.map((line, index) =>
    index === cursor ? theme.selected(fit(`▸ ${unstyled(line)}`, size.width)) : `  ${line}`,
  );
  return [theme.muted(`  ${table.header}`), ...windowAround(lines, cursor ?? 0, size.height - HEADING_LINES)];
}

function drawPanel(app: App, panel: Panel, heading: string, cursor: number | undefined, size: Size): string[] {
  const status = panel.status ? app.theme.muted(app.t(panel.status)) : '';
  const lines = [spread(heading, status, size.width), ...drawRows(app, panel, cursor, size)];
  return Array.from({ length: size.height }, (_, index) => lines[index] ?? '');
}

export function drawTitled(app: App, panel: Panel, cursor: number | undefined, size: Size): string[] {
  const title = app.theme.strong(app.t(panel.title));
  return drawPanel(app, panel, cursor === undefined ? title : app.theme.accent(title), cursor, size);
}

/** The height that each panel would have, with so many across. */
function roomOfEach(panels: readonly Panel[], across: number, height: number): number {
  return Math.floor((height + 1) / Math.ceil(panels.length / across)) - 1;
}

export function hasTwoColumns(panels: readonly Panel[], { width, height }: Size): boolean {
  return width >= TWO_COLUMNS_FROM && panels.length > 1 && roomOfEach(panels, 2, height) >= ROWS + HEADING_LINES;
}

/** Every panel at once where there is room, and otherwise the focused one under tabs. */
export function drawPanels(app: App, panels: readonly Panel[], focus: Focus, { width, height }: Size): string[] {
  const { t, theme } = app;
  const across = hasTwoColumns(panels, { width, height }) ? 2 : 1;
  const down = Math.ceil(panels.length / across);
  const room = roomOfEach(panels, across, height);
  const focused = panels[focus.panel];
  if (panels.length === 0) return [theme.muted(t(dashboardText.noPanels))];
  if (focused && room < ROWS + HEADING_LINES) {
    const tight = panels.flatMap((panel) => {
      const size = { width, height: panel.rows.length + HEADING_LINES };
      return ['', ...drawTitled(app, panel, panel === focused ? focus.row : undefined, size)];
    });
    if (tight.length - 1 <= height) return tight.slice(1);
    const titled = panels.map((panel) => t(panel === focused ? panel.title : panel.tab));
    const fits = widthOf([...titled, focused.status ? t(focused.status) : ''].join('  ')) < width;
    const tabs = drawTabs(app, fits ? titled : panels.map(({ tab }) => t(tab)), focus.panel, width);
    return drawPanel(app, focused, tabs, focus.row, { width, height: ROWS + HEADING_LINES });
  }
  const longest = Math.max(ROWS, ...panels.map(({ rows }) => rows.length));
  const size = {
    width: Math.floor((width - (across - 1) * GUTTER.length) / across),
    height: Math.min(room, longest + HEADING_LINES),
  };
  const drawn = panels.map((panel) => drawTitled(app, panel, panel === focused ? focus.row : undefined, size));
  const bands = Array.from({ length: down }, (_, band) => drawn.slice(band * across, (band + 1) * across));
  return bands.flatMap((band) => ['', ...sideBySide(band, size.width, GUTTER)]).slice(1);
}
