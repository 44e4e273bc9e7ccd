import type { Route, Screen } from '../../shell/route.ts';

type Screens = typeof import('./reports.tsx');

function route(path: string, name: keyof Screens): Route {
  return { paths: [path], permission: path, load: async (): Promise<Screen> => (await import('./reports.tsx'))[name] };
}

export const routes: readonly Route[] = [
  route('/reports', 'Overview'),
  route('/reports/income', 'IncomeReport'),
  route('/reports/payment', 'PaymentReport'),
  route('/reports/profit', 'ProfitReport'),
  route('/reports/aged', 'AgedReport'),
  route('/reports/vat', 'VatReport'),
  route('/reports/margin', 'MarginReport'),
];
