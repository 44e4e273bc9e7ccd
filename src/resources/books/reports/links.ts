import { type PaymentKind, paymentKinds } from '../../../api/areas/books/dashboard.ts';
import type { Period } from '../../../domain/calendar.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { menuText } from '../../../i18n/console/menu.ts';
import type { Link } from './view.ts';

type Filters = Readonly<Record<string, string | number | undefined>>;

export const lists = {
  invoices: { label: menuText.invoices, route: '/income/invoices' },
  creditNotes: { label: menuText.creditNotes, route: '/income/credit-notes' },
  revenues: { label: menuText.revenues, route: '/income/revenues' },
  timesheets: { label: menuText.timesheets, route: '/timesheet' },
  expense: { label: reportText.expenses, route: '/payments/expenses' },
  supplier: { label: reportText.supplierPayments, route: '/payments/suppliers' },
  vendor: { label: reportText.vendorPayments, route: '/payments/vendors' },
} satisfies Record<string, Link> & Record<PaymentKind, Link>;

export function filtered({ label, route }: Link, filters: Filters): Link {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  return {
    label,
    route: `${route}?${new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]))}`,
  };
}

export function listOver(list: Link, { start, end }: Period, filters: Filters = {}): Link {
  return filtered(list, { dateStart: start, dateEnd: end, ...filters });
}

export function paymentLists(period: Period, filters: Filters = {}): Link[] {
  return paymentKinds.map((kind) => listOver(lists[kind], period, filters));
}

export function salesLists(period: Period): Link[] {
  return [listOver(lists.invoices, period), listOver(lists.creditNotes, period)];
}
