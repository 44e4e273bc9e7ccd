import { type ReactNode, useMemo } from 'react';
import type { Notice as Warning } from '../../../src/api/core/shapes.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { reportScreenText as words } from '../../../src/i18n/books/report-screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { forPeople, type ReportView, showDates } from '../../../src/resources/books/reports/view.ts';
import { noticeLines } from '../../kit/dialogs.tsx';
import { Lines } from '../../kit/lines.tsx';
import { exportTable } from '../../kit/list/export.ts';
import { Region, useRegion } from '../../kit/region.tsx';
import { Loaded, Notice } from '../../kit/states.tsx';
import { drawTabs } from '../../kit/tabs.tsx';
import { spread } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { periodKeys } from './period-keys.ts';
import { ReportGrid } from './report-grid.tsx';

/** The input of the report's call, as a route's query string gives it. */
type Asked = Readonly<Record<string, string | undefined>>;
type Shown = ReportView & {
  readonly tab?: string;
  readonly keys?: readonly Binding[];
  readonly notices?: readonly Warning[] | undefined;
};

export interface ReportSource {
  /** Starts the name of an exported file. */
  readonly name: string;
  readonly tabs?: { readonly parameter: string; readonly choices: readonly { value: string; label: Text }[] };
  load(app: App, asked: Asked): Promise<Shown>;
  /** In place of the keys that choose a period. */
  periodKeys?(app: App, asked: Asked, change: (asked: Asked) => void): Binding[];
}

interface ReportProps {
  readonly source: ReportSource;
  readonly report: Shown;
  readonly asked: Asked;
  change(asked: Asked): void;
}

function tabKeys({ source: { tabs }, report, change }: ReportProps): Binding[] {
  if (!tabs) return [];
  const { parameter, choices } = tabs;
  const index = choices.findIndex(({ value }) => value === report.tab);
  const turn = (step: number) => () => change({ [parameter]: choices.at((index + step) % choices.length)?.value });
  return [
    { keys: ['tab'], label: words.nextView, run: turn(1) },
    { keys: ['shift+tab'], label: words.previousView, hint: false, run: turn(-1) },
  ];
}

function exportReport(app: App, { source, report }: ReportProps): Promise<void> {
  const { title, columns, rows, tab, dates } = report;
  const days = Object.values(dates).map((day) => day.replaceAll('-', ''));
  const name = [source.name, tab, ...days].filter(Boolean).join('-');
  return exportTable(app, { name, title, columns, rows: () => rows.map(({ cells }) => cells) });
}

function drawHeading(app: App, { source, report }: ReportProps, width: number): string[] {
  const { t, theme } = app;
  const choices = source.tabs?.choices ?? [];
  const active = choices.findIndex(({ value }) => value === report.tab);
  const tabs = drawTabs(
    app,
    choices.map(({ label }) => t(label)),
    active,
    width,
  );
  const title = spread(theme.strong(oneLine(t(report.title))), showDates(report.dates, t), width);
  return [
    title,
    (report.isAlarming ? theme.danger : theme.muted)(t(report.note)),
    ...noticeLines(app, report.notices),
    tabs,
  ];
}

function Report(props: ReportProps): ReactNode {
  const { source, report, asked, change } = props;
  const app = useApp();
  const { width, height } = useRegion();
  const view = useMemo(() => forPeople(report), [report]);
  useKeys([
    ...tabKeys(props),
    ...(report.keys ?? []),
    { keys: report.keys ? ['X'] : ['X', 'x'], label: words.export, run: () => exportReport(app, props) },
    ...(source.periodKeys?.(app, asked, change) ?? periodKeys(app, report.dates, (dates) => change({ ...dates }))),
  ]);
  const heading = drawHeading(app, props, width);
  return (
    <>
      <Lines lines={heading} />
      <Region height={height - heading.length}>
        {view.rows.length > Number(view.rows[0]?.isTotal ?? 0) ? (
          <ReportGrid view={view} />
        ) : (
          <Notice message={words.nothing} />
        )}
      </Region>
    </>
  );
}

export function ReportScreen({ source, query }: { source: ReportSource; query: Asked }): ReactNode {
  const app = useApp();
  const [asked, setAsked] = useRemembered('asked', query);
  const loading = useLoad(() => source.load(app, asked), asked);
  const { year: _year, month: _month, ...undated } = asked;
  const change = (changes: Asked): void => setAsked({ ...(changes.start ? undated : asked), ...changes });
  return (
    <Loaded from={loading}>
      {(report) => <Report source={source} report={report} asked={asked} change={change} />}
    </Loaded>
  );
}
