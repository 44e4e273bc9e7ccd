import { siteMap } from '../../../api/site-map.ts';
import type { Period } from '../../../domain/calendar.ts';
import { type PaymentKind, paymentKinds } from '../../../domain/purchases/payments.ts';
import { reportText } from '../../../i18n/books/reports.ts';
import { menuText } from '../../../i18n/console/menu.ts';
import type { Link } from './view.ts';

type Filters = Readonly<Record<string, string | number | undefined>>;

export const lists = {
  invoices: { label: menuText.invoices, route: siteMap.invoices.route },
  creditNotes: { label: menuText.creditNotes, route: siteMap.creditNotes.route },
  revenues: { label: menuText.revenues, route: siteMap.revenues.route },
  timesheets: { label: menuText.timesheets, route: siteMap.timesheets.route },
  absences: { label: menuText.absences, route: siteMap.absences.route },
  bill: { label: menuText.bills, route: siteMap.bills.route },
  claim: { label: menuText.claims, route: siteMap.claims.route },
  expense: { label: reportText.expenses, route: siteMap.expenses.route },
  supplier: { label: reportText.supplierPayments, route: siteMap.supplierPayments.route },
  vendor: { label: reportText.vendorPayments, route: siteMap.vendorPayments.route },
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
