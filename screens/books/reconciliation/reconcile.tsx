import { type ReactNode, useState } from 'react';
import type { ProposedLine, StatementLine } from '../../../src/api/areas/books/reconciliation.ts';
import type { Option } from '../../../src/api/core/shapes.ts';
import type { Input } from '../../../src/api/index.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { importScreenText } from '../../../src/i18n/admin/import-screens.ts';
import { reconciliationText as words } from '../../../src/i18n/books/reconciliation.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { statementColumns } from '../../../src/resources/books/statement-lines.ts';
import { cell } from '../../../src/resources/core/cell.ts';
import { pick } from '../../kit/form/picker.tsx';
import { Lines } from '../../kit/lines.tsx';
import { allRows, exportTable } from '../../kit/list/export.ts';
import { bottomBar } from '../../kit/list/list-bars.ts';
import { SearchBox } from '../../kit/list/search-box.tsx';
import { pageKeys, pageOrLast } from '../../kit/paging.ts';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Table, useCursor } from '../../kit/table.tsx';
import type { TableColumn } from '../../kit/table-layout.ts';
import { drawTabs } from '../../kit/tabs.tsx';
import { spread } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { drawLineDetail } from './line-detail.ts';
import { matchKeys } from './match-keys.ts';
import { STATEMENT_IMPORT } from './routes.ts';

const DETAIL_ROWS = 8;

const tabs = [
  { status: 'unmatched', label: words.unmatched },
  { status: 'matched', label: words.matchedLines },
  { status: undefined, label: words.all },
] as const;

interface View {
  readonly tab: number;
  readonly page: number;
  readonly query: string;
  readonly account: Option | null;
}

type Filter = Input<'statements.propose'>;

const columns: readonly TableColumn<ProposedLine>[] = [
  { label: '', cell: ({ matched, proposals }) => (matched ? '✓' : proposals.length > 0 ? '•' : '') },
  { label: commonText.date, cell: (line) => cell.day(line.date) },
  { label: words.label, stretches: true, cell: (line) => line.label },
  { label: commonText.amount, cell: (line) => cell.money(line.amount, line.currency) },
];

const withAccount: readonly TableColumn<ProposedLine>[] = [
  ...columns,
  { label: commonText.account, priority: 2, cell: (line) => cell.option(line.account) },
];

function filterOf({ tab, query, account }: View): Filter {
  return { status: tabs[tab]?.status, query, account: account?.value };
}

function exportLines(app: App, view: View): Promise<void> {
  const rowOf = (line: StatementLine) => [statementColumns.map((column) => column.cell(line))];
  const rows = () => allRows(app, 'statements.list', filterOf(view), rowOf);
  return exportTable(app, { name: 'bank-list', title: words.lines, columns: statementColumns, rows });
}

function viewKeys(app: App, view: View, pages: number, change: (changes: Partial<View>) => void): Binding[] {
  const { tab, page, account } = view;
  async function chooseAccount(): Promise<void> {
    const search = (query: string) => app.client.call('accounts.options', { query });
    const picked = await pick(app, {
      title: commonText.account,
      current: account?.value,
      isOptional: true,
      noneLabel: words.allAccounts,
      search,
    });
    if (picked !== undefined) change({ account: picked });
  }
  const importRoute = `${STATEMENT_IMPORT}${account ? `?account=${account.value}` : ''}`;
  return [
    { keys: ['I'], label: importScreenText.import, run: () => app.navigate(importRoute) },
    {
      keys: ['tab', 'shift+tab'],
      label: words.nextTab,
      run: (key) => change({ tab: (tab + (key === 'tab' ? 1 : tabs.length - 1)) % tabs.length }),
    },
    { keys: ['a'], label: words.chooseAccount, run: chooseAccount },
    ...pageKeys(page, pages, (next) => change({ page: next })),
    { keys: ['X'], label: importScreenText.export, run: () => exportLines(app, view) },
  ];
}

export function Reconcile(): ReactNode {
  const app = useApp();
  const { t, theme } = app;
  const { width, height } = useRegion();
  const [view, setView] = useRemembered<View>('view', { tab: 0, page: 0, query: '', account: null });
  const [recent, setRecent] = useRemembered<readonly StatementLine[]>('recent', []);
  const [isSearching, setSearching] = useState(false);
  const input = { ...filterOf(view), page: view.page, size: app.preferences.pageSize };
  const loading = useLoad(
    () => pageOrLast(view.page, (page) => app.client.call('statements.propose', { ...input, page })),
    input,
  );
  const page = loading.data;
  const rows = page?.rows ?? [];
  const [cursor, setCursor] = useCursor(rows.length);
  const line = rows[cursor];

  function change(changes: Partial<View>): void {
    setView({ ...view, page: 0, ...changes });
    setCursor(0);
  }
  useKeys([
    ...matchKeys({ app, line, account: view.account?.value, recent, setRecent }),
    { keys: ['/'], label: listText.search, run: () => setSearching(true) },
    ...viewKeys(app, { ...view, page: page?.page ?? 0 }, page?.pages ?? 0, change),
    view.query !== '' && { keys: ['escape'], label: listText.clear, run: () => change({ query: '' }) },
  ]);

  const scope = [view.query && `/ ${view.query}`, view.account?.label ?? t(words.allAccounts)]
    .filter(Boolean)
    .join('  ');
  const head = spread(
    ` ${drawTabs(
      app,
      tabs.map(({ label }) => t(label)),
      view.tab,
      width,
    )}`,
    theme.muted(oneLine(scope)),
    width,
  );
  const detail = line ? drawLineDetail(app, line, width - 3, DETAIL_ROWS).map((row) => `  ${row}`) : [];
  const foot = page && line ? [...bottomBar(app, page, 0, width), theme.muted('─'.repeat(width))] : [];
  const isOneAccount = rows.every(({ account }) => account.value === line?.account.value);
  const empty = view.query ? listText.noMatch : view.tab === 0 ? words.allDone : words.noLines;
  return (
    <>
      <Lines lines={[head]} />
      {isSearching && (
        <SearchBox
          query={view.query}
          isInstant
          onSearch={(query) => change({ query })}
          onClose={() => setSearching(false)}
        />
      )}
      <Region height={height - 1 - Number(isSearching) - foot.length - DETAIL_ROWS}>
        <Loaded from={loading}>
          {() => (
            <Table
              columns={isOneAccount ? columns : withAccount}
              rows={rows}
              cursor={cursor}
              onCursor={setCursor}
              empty={empty}
            />
          )}
        </Loaded>
      </Region>
      <Lines lines={[...foot, ...detail.slice(0, DETAIL_ROWS)]} />
    </>
  );
}
