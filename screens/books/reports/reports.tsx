import type { ReactNode } from 'react';
import { type MarginGrouping, vatBases } from '../../../src/api/areas/books/reports.ts';
import type { Notice } from '../../../src/api/core/shapes.ts';
import type { EndpointName, Output } from '../../../src/api/index.ts';
import { ledgerText } from '../../../src/i18n/books/ledger.ts';
import { reportText } from '../../../src/i18n/books/reports.ts';
import { teamReportText } from '../../../src/i18n/books/team-reports.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { accrualEntriesView, accrualsView } from '../../../src/resources/books/reports/accruals.ts';
import { agedView } from '../../../src/resources/books/reports/aged.ts';
import { incomeView, overviewView, paymentView, profitView } from '../../../src/resources/books/reports/cash.ts';
import { marginView, marginViews, suppliersView } from '../../../src/resources/books/reports/margin.ts';
import { payablesView } from '../../../src/resources/books/reports/payables.ts';
import { absencesView, utilisationView } from '../../../src/resources/books/reports/people.ts';
import { benchView, ordersView, timelineView } from '../../../src/resources/books/reports/staffing.ts';
import { vatView } from '../../../src/resources/books/reports/vat.ts';
import { desView, vatReturnView } from '../../../src/resources/books/reports/vat-return.ts';
import type { ReportView } from '../../../src/resources/books/reports/view.ts';
import type { Screen } from '../../shell/route.ts';
import { ReportScreen, type ReportSource } from './report-screen.tsx';

function screenOf(source: ReportSource): Screen {
  return ({ query }): ReactNode => <ReportScreen source={source} query={query} />;
}

/** One call and one view, under the call's notices. */
function plainScreen<N extends EndpointName>(
  name: string,
  endpoint: N,
  viewOf: (report: Output<N>) => ReportView,
): Screen {
  return screenOf({
    name,
    load: async ({ client }, asked) => {
      const report = (await client.invoke(endpoint, asked)) as Output<N> & { readonly notices?: readonly Notice[] };
      return { ...viewOf(report), notices: report.notices };
    },
  });
}

export const Overview = plainScreen('overview', 'reports.overview', overviewView);

export const IncomeReport = plainScreen('income', 'reports.income', incomeView);

export const PaymentReport = plainScreen('payment', 'reports.payment', paymentView);

export const ProfitReport = plainScreen('profit', 'reports.profit', profitView);

export const AgedReport = plainScreen('aged', 'reports.aged', agedView);

export const PayablesReport = plainScreen('payables', 'reports.payables', payablesView);

const basisLabels = { receipts: reportText.onReceipts, invoices: reportText.onInvoices };

export const VatReport = screenOf({
  name: 'vat',
  tabs: { parameter: 'basis', choices: vatBases.map((value) => ({ value, label: basisLabels[value] })) },
  load: async (app, asked) => {
    const report = await app.client.call('reports.vat', asked);
    return { ...vatView(report, app), tab: report.basis };
  },
});

export const VatReturn = plainScreen('vat-return', 'reports.vatReturn', vatReturnView);

export const DesReport = plainScreen('des', 'reports.des', desView);

export const AccrualsReport = screenOf({
  name: 'accruals',
  tabs: {
    parameter: 'view',
    choices: (['list', 'entries'] as const).map((value) => ({ value, label: ledgerText[value] })),
  },
  load: async ({ client }, { view: tab = 'list', ...asked }) => ({
    ...(tab === 'entries' ? accrualEntriesView : accrualsView)(await client.call('reports.accruals', asked)),
    tab,
  }),
});

export const MarginReport = screenOf({
  name: 'margin',
  tabs: { parameter: 'by', choices: marginViews.map((value) => ({ value, label: commonText[value] })) },
  load: async ({ client }, { by, ...period }) => {
    if (by === 'supplier') return { ...suppliersView(await client.call('reports.margin', period)), tab: by };
    const report = await client.call('reports.margin', { ...period, by: by as MarginGrouping | undefined });
    return { ...marginView(report), tab: report.by };
  },
});

const staffingViews = { timeline: timelineView, bench: benchView, orders: ordersView };

export const Staffing = screenOf({
  name: 'staffing',
  tabs: {
    parameter: 'view',
    choices: (['timeline', 'bench', 'orders'] as const).map((value) => ({ value, label: teamReportText[value] })),
  },
  load: async ({ client }, { view, ...asked }) => {
    const tab = view === 'bench' || view === 'orders' ? view : 'timeline';
    return { ...staffingViews[tab](await client.call('team.staffing', asked)), tab };
  },
});

export const UtilisationReport = plainScreen('utilisation', 'team.utilisation', utilisationView);

export const AbsenceReport = plainScreen('absences', 'team.absences', absencesView);
