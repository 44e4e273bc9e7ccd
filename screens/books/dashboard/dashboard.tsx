import type { ReactNode } from 'react';
import type { Globals } from '../../../src/api/areas/people/session.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { dashboardText } from '../../../src/i18n/books/dashboard.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { type Dashboard, loadDashboard } from '../../../src/resources/books/dashboard/load.ts';
import { type Panel, panelsOf } from '../../../src/resources/books/dashboard/panels.ts';
import { clamp, cursorKeys } from '../../kit/cursor.ts';
import { choose } from '../../kit/dialogs.tsx';
import { Lines } from '../../kit/lines.tsx';
import { pageKeys } from '../../kit/paging.ts';
import { useRegion } from '../../kit/region.tsx';
import { Failure, Loaded } from '../../kit/states.tsx';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { drawFigures } from './draw-figures.ts';
import { drawPanels, type Focus } from './draw-panels.ts';

/** What the counters and a small chart need before the panels may spread out. */
const FIGURES_HEIGHT = 12;

function panelKeys(app: App, panels: readonly Panel[], focus: Focus, setFocus: (focus: Focus) => void): Binding[] {
  const panel = panels[focus.panel];
  if (!panel) return [];
  const turn = (step: number) => () =>
    setFocus({ panel: (focus.panel + step + panels.length) % panels.length, row: 0 });
  const row = panel.rows[focus.row];
  return [
    {
      keys: ['enter'],
      label: consoleText.open,
      unavailable: row ? undefined : panel.empty,
      run: () => row && app.navigate(row.route),
    },
    { keys: ['tab'], label: dashboardText.nextPanel, hint: panels.length > 1, run: turn(1) },
    { keys: ['shift+tab'], label: dashboardText.previousPanel, hint: false, run: turn(-1) },
    { keys: ['n'], label: dashboardText.create, run: () => app.navigate(panel.routes.create) },
    { keys: ['a'], label: dashboardText.all, run: () => app.navigate(panel.routes.all) },
    ...cursorKeys(focus.row, panel.rows.length, (index) => setFocus({ ...focus, row: index })),
  ];
}

function useCurrency(isOffered: boolean): Globals['currency'] {
  const app = useApp();
  const { currencies, currency: usual } = app.globals;
  const [id, setId] = useRemembered('currency', usual.id);
  const items = currencies.map(({ id: value, code, symbol }) => ({ label: oneLine(`${code}  ${symbol}`), value }));
  const run = async (): Promise<void> => setId((await choose(app, commonText.currency, items, id)) ?? id);
  useKeys([isOffered && currencies.length > 1 && { keys: ['c'], label: commonText.currency, run }]);
  return currencies.find((currency) => currency.id === id) ?? usual;
}

function Board({ first }: { first: Dashboard }): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const currency = useCurrency(first.counters !== undefined);
  const pages = first.unpaidInvoices?.pages ?? 0;
  const [wantedPage, setPage] = useRemembered('page', 0);
  const page = clamp(wantedPage, 0, pages - 1);
  const later = useLoad(async () => (page > 0 ? app.client.call('dashboard.unpaidInvoices', { page }) : null), page);
  const panels = panelsOf({ ...first, unpaidInvoices: later.data ?? first.unpaidInvoices }, currency);

  const [wanted, setFocus] = useRemembered<Focus>('focus', { panel: 0, row: 0 });
  const index = clamp(wanted.panel, 0, panels.length - 1);
  const focus = { panel: index, row: clamp(wanted.row, 0, (panels[index]?.rows.length ?? 0) - 1) };
  const paging = panels[index]?.key === 'unpaid' ? pageKeys(page, pages, setPage, true) : [];
  useKeys([...panelKeys(app, panels, focus, setFocus), ...paging]);

  if (later.error !== undefined) return <Failure error={later.error} />;
  const reserved = first.counters || first.salesChart ? FIGURES_HEIGHT : 0;
  const lists = drawPanels(app, panels, focus, { width, height: height - reserved });
  return <Lines lines={[...drawFigures(app, first, currency, { width, height: height - lists.length }), ...lists]} />;
}

export function DashboardScreen(): ReactNode {
  const { client } = useApp();
  return <Loaded from={useLoad(() => loadDashboard(client))}>{(dashboard) => <Board first={dashboard} />}</Loaded>;
}
