import type { Globals } from '../../../api/areas/people/session.ts';
import { siteMap } from '../../../api/site-map.ts';
import { paymentNouns } from '../../../domain/purchases/payments.ts';
import { dashboardText } from '../../../i18n/books/dashboard.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { creditText } from '../../../i18n/sales/credit.ts';
import { type Text, verbatim } from '../../../i18n/text.ts';
import { type Cell, cell } from '../../core/cell.ts';
import { recordRoute } from '../../core/record-routes.ts';
import { timesheetStatuses } from '../../work/timesheets.ts';
import { lists } from '../reports/links.ts';
import { moneyIn } from './figures.ts';
import type { Dashboard } from './load.ts';

type Currency = Globals['currency'];
type Part<K extends keyof Dashboard> = NonNullable<Dashboard[K]>;

export interface PanelRow {
  readonly id: string | number;
  readonly route: string;
  readonly cells: readonly Cell[];
}

/** One of the dashboard's small lists. */
export interface Panel {
  readonly key: string;
  readonly title: Text;
  /** Its name where the panels share one place. */
  readonly tab: Text;
  /** Beside its title. */
  readonly status?: Text | undefined;
  readonly empty: Text;
  readonly routes: { readonly all: string; readonly create?: string };
  /** In a narrow panel the highest priority drops first. */
  readonly columns: readonly (readonly [label: Text, priority: 1 | 2 | 3])[];
  readonly rows: readonly PanelRow[];
}

const OLD_AFTER_DAYS = 30;

function ageCell(days: number): Cell {
  const [marker, tone] = days > OLD_AFTER_DAYS ? (['●', 'danger'] as const) : (['○', 'warning'] as const);
  return {
    kind: 'choice',
    value: { value: days, name: String(days), label: verbatim(`${marker} ${String(days).padStart(3)}`), tone },
  };
}

function unpaidPanel({ rows, total, page, pages }: Part<'unpaidInvoices'>, currency: Currency): Panel {
  return {
    key: 'unpaid',
    title: dashboardText.unpaid,
    tab: dashboardText.unpaidTab,
    status: pages > 1 ? dashboardText.page({ total, page: page + 1, pages }) : undefined,
    empty: dashboardText.noUnpaid,
    routes: { all: `${siteMap.invoices.route}?open=true`, create: `${siteMap.invoices.route}/create` },
    columns: [
      [commonText.days, 1],
      [commonText.invoice, 1],
      [commonText.customer, 2],
      [reportText.dueDate, 3],
      [commonText.amount, 1],
    ],
    rows: rows.map(({ id, days, invoiceNumber, customer, duedate, amount }) => ({
      id,
      route: recordRoute('invoice', id),
      cells: [ageCell(days), invoiceNumber, customer.label, cell.day(duedate), moneyIn(currency, amount)],
    })),
  };
}

function incomesPanel(rows: Part<'incomes'>, currency: Currency): Panel {
  return {
    key: 'income',
    title: dashboardText.incomes,
    tab: dashboardText.incomesTab,
    empty: dashboardText.noIncomes,
    routes: { all: lists.revenues.route, create: `${lists.revenues.route}/create` },
    columns: [
      [commonText.date, 1],
      [commonText.invoice, 1],
      [commonText.customer, 2],
      [commonText.amount, 1],
    ],
    rows: rows.map(({ id, date, invoiceId, invoiceNumber, customer, amount }) => ({
      id,
      route: invoiceId === null ? recordRoute('revenue', id) : recordRoute('invoice', invoiceId),
      cells: [
        cell.day(date),
        invoiceNumber || cell.labelled(creditText.onAccount, ''),
        customer.label,
        moneyIn(currency, amount),
      ],
    })),
  };
}

function paymentsPanel(rows: Part<'payments'>, currency: Currency): Panel {
  return {
    key: 'paid',
    title: dashboardText.payments,
    tab: reportText.payments,
    empty: dashboardText.noPayments,
    routes: { all: siteMap.transactions.route, create: `${lists.expense.route}/create` },
    columns: [
      [commonText.date, 1],
      [commonText.account, 1],
      [dashboardText.paidFor, 1],
      [commonText.amount, 1],
    ],
    rows: rows.map(({ id, kind, date, account, category, contact, amount }) => ({
      id,
      route: recordRoute(paymentNouns[kind], id),
      cells: [cell.day(date), account.label, (contact ?? category).label, moneyIn(currency, amount)],
    })),
  };
}

function timesheetsPanel({ rows }: Part<'timesheets'>): Panel {
  return {
    key: 'timesheet',
    title: dashboardText.timesheets,
    tab: dashboardText.timesheetsTab,
    empty: dashboardText.noTimesheets,
    routes: { all: lists.timesheets.route, create: `${lists.timesheets.route}/create` },
    columns: [
      [commonText.month, 1],
      [commonText.number, 2],
      [commonText.customer, 1],
      [commonText.status, 1],
      [commonText.days, 1],
    ],
    rows: rows.map(({ id, month, number, customer, days, status }) => ({
      id,
      route: recordRoute('timesheet', id),
      cells: [cell.month(month), number, customer.label, cell.choice(timesheetStatuses, status), cell.number(days)],
    })),
  };
}

function messagesPanel({ messages, newMessages }: Part<'messages'>): Panel {
  return {
    key: 'message',
    title: dashboardText.messages,
    tab: dashboardText.messagesTab,
    status: newMessages > 0 ? dashboardText.newMessages({ count: newMessages }) : undefined,
    empty: dashboardText.noMessages,
    routes: { all: siteMap.inbox.route, create: '/message/compose' },
    columns: [
      [commonText.date, 1],
      [dashboardText.from, 1],
      [dashboardText.subject, 1],
    ],
    rows: messages.map(({ uid, created, customer, subject, readStatus }) => ({
      id: uid,
      route: `/message/read/${uid}`,
      cells: [cell.instant(created), customer, `${readStatus ? ' ' : '●'} ${subject}`],
    })),
  };
}

export function panelsOf(dashboard: Dashboard, currency: Currency): Panel[] {
  const { unpaidInvoices, incomes, payments, timesheets, messages } = dashboard;
  return [
    unpaidInvoices && unpaidPanel(unpaidInvoices, currency),
    incomes && incomesPanel(incomes, currency),
    payments && paymentsPanel(payments, currency),
    timesheets && timesheetsPanel(timesheets),
    messages && messagesPanel(messages),
  ].filter((panel) => panel !== undefined);
}
