import type { ReactNode } from 'react';
import { useEffect, useEffectEvent } from 'react';
import type { Globals } from '../../../src/api/areas/people/session.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { dashboardText } from '../../../src/i18n/books/dashboard.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import type { Outlook } from '../../../src/resources/books/dashboard/load.ts';
import { type Dashboard, loadDashboard, loadOutlook } from '../../../src/resources/books/dashboard/load.ts';
import { type Panel, panelsOf } from '../../../src/resources/books/dashboard/panels.ts';
import { todoLines, todoPanel } from '../../../src/resources/books/dashboard/todo.ts';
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
import { useStore } from '../../shell/store.ts';
import type { Size } from '../../shell/terminal.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { drawFigures } from './draw-figures.ts';
import { drawPanels, drawTitled, type Focus, hasTwoColumns } from './draw-panels.ts';

/** What the counters and a small chart need before the panels may spread out. */
const FIGURES_HEIGHT = 12;

function panelKeys(app: App, panels: readonly Panel[], focus: Focus, setFocus: (focus: Focus) => void): Binding[] {
  const panel = panels[focus.panel];
  if (!panel) return [];
  const turn = (step: number) => () =>
    setFocus({ panel: (focus.panel + step + panels.length) % panels.length, row: 0 });
  const row = panel.rows[focus.row];
  const { create } = panel.routes;
  return [
    {
      keys: ['enter'],
      label: consoleText.open,
      unavailable: row ? undefined : panel.empty,
      run: () => row && app.navigate(row.route),
    },
    { keys: ['tab'], label: dashboardText.nextPanel, hint: panels.length > 1, run: turn(1) },
    { keys: ['shift+tab'], label: dashboardText.previousPanel, hint: false, run: turn(-1) },
    ...(create ? [{ keys: ['n'], label: dashboardText.create, run: () => app.navigate(create) }] : []),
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

/** It is read once the rest is drawn, and holds no key. If it fails, the rest of the dashboard still stands. */
function useOutlook(): Outlook {
  const { workspace, revision, keyQueue } = useApp();
  const [outlook, setOutlook] = useRemembered<Outlook>('outlook', {});
  const current = useStore(revision);
  const show = useEffectEvent(setOutlook);
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      await keyQueue.settled();
      const loaded = isCurrent && (await loadOutlook(workspace.client));
      if (loaded && isCurrent) show(loaded);
    }
    load().catch(() => undefined);
    return () => {
      isCurrent = false;
    };
  }, [workspace, keyQueue, current]);
  return outlook;
}

function Board({ first }: { first: Dashboard }): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const currency = useCurrency(first.counters !== undefined);
  const pages = first.unpaidInvoices?.pages ?? 0;
  const [wantedPage, setPage] = useRemembered('page', 0);
  const page = clamp(wantedPage, 0, pages - 1);
  const later = useLoad(async () => (page > 0 ? app.client.call('dashboard.unpaidInvoices', { page }) : null), page);
  const outlook = useOutlook();
  const lines = todoLines(outlook.todo ?? { rows: [] }, app.globals.today).filter(({ route }) => app.canOpen(route));
  const todo = lines.length > 0 || outlook.balance ? todoPanel(lines) : undefined;
  const usual = panelsOf({ ...first, unpaidInvoices: later.data ?? first.unpaidInvoices }, currency);
  const panels = todo ? [...usual, todo] : usual;

  const [wanted, setFocus] = useRemembered<Focus>('focus', { panel: 0, row: 0 });
  const index = clamp(wanted.panel, 0, panels.length - 1);
  const focus = { panel: index, row: clamp(wanted.row, 0, (panels[index]?.rows.length ?? 0) - 1) };
  const paging = panels[index]?.key === 'unpaid' ? pageKeys(page, pages, setPage, true) : [];
  useKeys([...panelKeys(app, panels, focus, setFocus), ...paging]);

  if (later.error !== undefined) return <Failure error={later.error} />;
  const reserved = first.counters || first.salesChart ? FIGURES_HEIGHT : 0;
  const room = { width, height: height - reserved };
  // Beside the chart, it leaves the other panels as they were first drawn.
  const aside = first.salesChart && hasTwoColumns(usual, room) ? todo : undefined;
  const lists = drawPanels(app, aside ? usual : panels, focus, room);
  const cursor = panels[index] === aside ? focus.row : undefined;
  const beside = aside && ((size: Size) => drawTitled(app, aside, cursor, size));
  const figures = drawFigures(
    app,
    { ...first, ...outlook },
    currency,
    { width, height: height - lists.length },
    beside,
  );
  return <Lines lines={[...figures, ...lists]} />;
}

export function DashboardScreen(): ReactNode {
  const { client } = useApp();
  return <Loaded from={useLoad(() => loadDashboard(client))}>{(dashboard) => <Board first={dashboard} />}</Loaded>;
}
