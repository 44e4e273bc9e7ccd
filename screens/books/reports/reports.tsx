import type { ReactNode } from 'react';
import { type MarginGrouping, vatBases } from '../../../src/api/areas/books/reports.ts';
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
import type { Screen } from '../../shell/route.ts';
import { ReportScreen, type ReportSource } from './report-screen.tsx';

function screenOf(source: ReportSource): Screen {
  return ({ query }): ReactNode => <ReportScreen source={source} query={query} />;
}

export const Overview = screenOf({
  name: 'overview',
  load: async ({ client }, asked) => overviewView(await client.call('reports.overview', asked)),
});

export const IncomeReport = screenOf({
  name: 'income',
  load: async ({ client }, asked) => incomeView(await client.call('reports.income', asked)),
});

export const PaymentReport = screenOf({
  name: 'payment',
  load: async ({ client }, asked) => paymentView(await client.call('reports.payment', asked)),
});

export const ProfitReport = screenOf({
  name: 'profit',
  load: async ({ client }, asked) => profitView(await client.call('reports.profit', asked)),
});

export const AgedReport = screenOf({
  name: 'aged',
  load: async ({ client }, asked) => agedView(await client.call('reports.aged', asked)),
});

export const PayablesReport = screenOf({
  name: 'payables',
  load: async ({ client }, asked) => {
    const report = await client.call('reports.payables', asked);
    return { ...payablesView(report), notices: report.notices };
  },
});

const basisLabels = { receipts: reportText.onReceipts, invoices: reportText.onInvoices };

export const VatReport = screenOf({
  name: 'vat',
  tabs: { parameter: 'basis', choices: vatBases.map((value) => ({ value, label: basisLabels[value] })) },
  load: async (app, asked) => {
    const report = await app.client.call('reports.vat', asked);
    return { ...vatView(report, app), tab: report.basis };
  },
});

export const VatReturn = screenOf({
  name: 'vat-return',
  load: async ({ client }, asked) => {
    const report = await client.call('reports.vatReturn', asked);
    return { ...vatReturnView(report), notices: report.notices };
  },
});

export const DesReport = screenOf({
  name: 'des',
  load: async ({ client }, asked) => {
    const report = await client.call('reports.des', asked);
    return { ...desView(report), notices: report.notices };
  },
});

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

export const UtilisationReport = screenOf({
  name: 'utilisation',
  load: async ({ client }, asked) => {
    const report = await client.call('team.utilisation', asked);
    return { ...utilisationView(report), notices: report.notices };
  },
});

export const AbsenceReport = screenOf({
  name: 'absences',
  load: async ({ client }, asked) => {
    const report = await client.call('team.absences', asked);
    return { ...absencesView(report), notices: report.notices };
  },
});
