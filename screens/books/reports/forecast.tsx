import type { ReactNode } from 'react';
import { siteMap } from '../../../src/api/site-map.ts';
import { USUAL_WEEKS } from '../../../src/domain/forecast/weeks.ts';
import { forecastText as words } from '../../../src/i18n/books/forecast.ts';
import { reportScreenText } from '../../../src/i18n/books/report-screens.ts';
import { forecastView } from '../../../src/resources/books/reports/forecast.ts';
import { clamp } from '../../kit/cursor.ts';
import { choose } from '../../kit/dialogs.tsx';
import type { ScreenProps } from '../../shell/route.ts';
import { ReportScreen, type ReportSource } from './report-screen.tsx';

const HORIZONS = [4, 9, USUAL_WEEKS, 26, 52];

const source: ReportSource = {
  name: 'forecast',
  load: async (app, asked) => {
    const report = await app.client.call('reports.forecast', asked);
    return { ...forecastView(report, app), notices: report.items ? undefined : report.notices };
  },
  periodKeys: (app, { week, weeks = String(Math.max(USUAL_WEEKS, Number(week ?? 0))) }, change) => {
    const step = (by: number) => () => change({ week: String(clamp(Number(week) + by, 1, Number(weeks))) });
    if (week)
      return [
        { keys: ['<', '['], label: reportScreenText.earlier, run: step(-1) },
        { keys: ['>', ']'], label: reportScreenText.later, run: step(1) },
      ];
    const horizons = HORIZONS.map((count) => ({ label: app.t(words.weeks({ count })), value: String(count) }));
    return [
      {
        keys: ['p'],
        label: words.horizon,
        run: async () => change({ weeks: (await choose(app, words.horizon, horizons, weeks)) ?? weeks }),
      },
      { keys: ['P'], label: siteMap.plans.label, needs: 'plans.list', run: () => app.navigate(siteMap.plans.route) },
    ];
  },
};

export function Forecast({ query }: ScreenProps): ReactNode {
  return <ReportScreen source={source} query={query} />;
}
