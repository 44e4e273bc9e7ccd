import { type Place, siteMap } from '../../../src/api/site-map.ts';
import type { Route, Screen } from '../../shell/route.ts';

type Screens = typeof import('./reports.tsx');

function route(place: Place, name: keyof Screens): Route {
  return { paths: [place.route], load: async (): Promise<Screen> => (await import('./reports.tsx'))[name] };
}

export const routes: readonly Route[] = [
  route(siteMap.overview, 'Overview'),
  route(siteMap.incomeReport, 'IncomeReport'),
  route(siteMap.paymentReport, 'PaymentReport'),
  route(siteMap.profitReport, 'ProfitReport'),
  route(siteMap.agedReport, 'AgedReport'),
  route(siteMap.payablesReport, 'PayablesReport'),
  route(siteMap.vatReport, 'VatReport'),
  route(siteMap.vatReturn, 'VatReturn'),
  route(siteMap.desReport, 'DesReport'),
  route(siteMap.accrualsReport, 'AccrualsReport'),
  { paths: [siteMap.forecast.route], load: async () => (await import('./forecast.tsx')).Forecast },
  route(siteMap.marginReport, 'MarginReport'),
  route(siteMap.staffing, 'Staffing'),
  route(siteMap.utilisationReport, 'UtilisationReport'),
  route(siteMap.absenceReport, 'AbsenceReport'),
];
