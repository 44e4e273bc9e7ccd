import type { ReactNode } from 'react';
import type { MonthBoard, MonthRow } from '../../../src/api/areas/books/month.ts';
import { addMonths, isMonth, monthOf } from '../../../src/domain/calendar.ts';
import { formatLongMonth } from '../../../src/domain/display.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { monthText } from '../../../src/i18n/books/month.ts';
import { billText } from '../../../src/i18n/purchases/bills.ts';
import {
  boardTotals,
  monthStateChoices,
  shownBoardColumns,
  shownState,
  unseenOn,
} from '../../../src/resources/books/month.ts';
import { purchaseColumns, purchaseStateChoices } from '../../../src/resources/books/month-bills.ts';
import { type Cell, cell, showCell } from '../../../src/resources/core/cell.ts';
import type { Column } from '../../../src/resources/core/resource.ts';
import { invoiceStatuses } from '../../../src/resources/sales/invoices.ts';
import { Lines } from '../../kit/lines.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded } from '../../kit/states.tsx';
import { Table } from '../../kit/table.tsx';
import { cut, spread, widthOf, wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { boardKeys } from './board-keys.ts';
import { purchaseKeys } from './purchase-keys.ts';
import { useChosen } from './use-chosen.ts';

/** The lines above and below the table. */
const FRAME_ROWS = 4;
const SCREEN_ROWS_PER_FINDING_ROW = 6;

function heading({ t, theme }: App, board: MonthBoard, isBuying: boolean, width: number): string {
  const isLocked = board.lockedThrough !== null && board.month <= board.lockedThrough;
  const month =
    theme.strong(`‹ ${formatLongMonth(board.month, t)} ›`) + (isLocked ? theme.muted(` ${t(monthText.locked)}`) : '');
  const states = isBuying ? board.bills.map(({ state }) => state) : board.rows.map(shownState);
  const counts = (isBuying ? purchaseStateChoices : monthStateChoices).flatMap(({ value, label, tone = 'neutral' }) => {
    const count = states.filter((state) => state === value).length;
    return count > 0 ? [theme[tone](`${t(label)} ${count}`)] : [];
  });
  // The month is never cut: the last counts, which ask for no action, give way.
  while (counts.length > 0 && widthOf(` ${month}  ${counts.join('  ')}`) > width) counts.pop();
  return spread(` ${month}`, counts.join('  '), width);
}

/** What a narrow table drops, for the row under the cursor. */
function detail(app: App, row: MonthRow | undefined): string {
  if (!row) return '';
  const { agreement, invoice, cost, currency, daysLeft } = row;
  const parts: Cell[][] = [
    [agreement.label],
    ...(invoice ? [[invoice.label, cell.choice(invoiceStatuses, invoice.status)]] : []),
    ...(row.kind === 'time'
      ? [
          [app.t(monthText.cost), cell.money(cost, currency)],
          ...(row.state === 'cost' && daysLeft === 0 ? [] : [[app.t(monthText.daysLeft), cell.number(daysLeft)]]),
        ]
      : [[row.name]]),
  ];
  return parts.map((part) => part.map((value) => showCell(value, app)).join(' ')).join(' · ');
}

/** The row's findings, as far as they fit. Every row gets the same room, so that the table stays still. */
function findingLines({ theme }: App, row: MonthRow | undefined, width: number, room: number): string[] {
  const all = (row?.findings ?? []).flatMap(({ message }) => wrap(`! ${oneLine(message)}`, width - 2));
  return Array.from({ length: room }, (_, index) => {
    const line = all[index] ?? '';
    return theme.warning(index === room - 1 && all.length > room ? `${cut(line, width - 4)} …` : line);
  });
}

function onScreen<Row>(columns: readonly Column<Row>[]): (Column<Row> & { priority: 1 | 2 | 3 | 4 | 5 })[] {
  return columns.flatMap(({ priority, ...column }) => (priority === 'pipe' ? [] : [{ ...column, priority }]));
}

function Purchases({ board }: { readonly board: MonthBoard }): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const chosen = useChosen(board.month, board.bills);
  const { row } = chosen;
  useKeys([...purchaseKeys(app, board.month, chosen), ...chosen.keys]);
  const days = row?.differenceDays
    ? [`${app.t(billText.differenceDays)} ${showCell(cell.number(row.differenceDays), app)}`]
    : [];
  const about = [...(row?.bills ?? []).map(({ label }) => oneLine(label)), ...days].join(' · ');
  return (
    <>
      <Lines lines={[heading(app, board, true, width), '']} />
      <Region height={height - FRAME_ROWS}>
        <Table columns={onScreen(purchaseColumns)} {...chosen.table} empty={billText.noneAwaited} />
      </Region>
      <Lines lines={[cut(`  ${app.theme.muted(about)}`, width)]} />
    </>
  );
}

export function Board({ params, query }: ScreenProps): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const asked = params.month ?? query.month ?? '';
  const [month, setMonth] = useRemembered('month', isMonth(asked) ? asked : addMonths(monthOf(app.globals.today), -1));
  const board = useLoad(() => app.client.call('month.status', { month }), month);
  const chosen = useChosen(month, board.data?.rows ?? []);
  const [isBuying, setBuying] = useRemembered('bills', query.view === 'bills');
  const isDoubtful = board.data?.rows.some(({ findings }) => findings.length > 0);
  const findingRows = isDoubtful ? Math.floor(height / SCREEN_ROWS_PER_FINDING_ROW) : 0;
  const unseen = board.data && unseenOn(board.data);
  const unseenLines = unseen
    ? wrap(oneLine(app.t(unseen)), width - 2)
        .slice(0, 2)
        .map(app.theme.warning)
    : [];
  useKeys([
    ...(board.data && !isBuying ? boardKeys(app, board.data, chosen) : []),
    {
      keys: ['tab'],
      label: isBuying ? billText.sales : billText.purchases,
      needs: 'bills.list',
      hint: isBuying || board.data?.bills.length ? true : 'palette',
      run: () => setBuying(!isBuying),
    },
    { keys: ['left', 'h', '<'], label: monthText.previous, run: () => setMonth(addMonths(month, -1)) },
    { keys: ['right', 'l', '>'], label: monthText.next, run: () => setMonth(addMonths(month, 1)) },
    ...(isBuying ? [] : chosen.keys),
  ]);
  return (
    <Loaded from={board}>
      {(shown) =>
        isBuying ? (
          <Purchases board={shown} />
        ) : (
          <>
            <Lines lines={[heading(app, shown, false, width), '']} />
            <Region height={height - FRAME_ROWS - findingRows - unseenLines.length}>
              <Table
                columns={onScreen(shownBoardColumns(shown.rows))}
                {...chosen.table}
                empty={monthText.nothingRuns}
              />
            </Region>
            <Lines
              lines={[
                ...findingLines(app, chosen.row, width, findingRows),
                app.theme.muted(detail(app, chosen.row)),
                ...unseenLines,
                app.t(boardTotals(shown, app)),
              ].map((line) => cut(`  ${line}`, width))}
            />
          </>
        )
      }
    </Loaded>
  );
}
