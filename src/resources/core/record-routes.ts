import { siteMap } from '../../api/site-map.ts';

/** By its command's noun: a record's own screen, or its form where it has none. */
const screens = {
  invoice: ['/income/invoice', 'view'],
  'credit-note': [siteMap.creditNotes.route, 'view'],
  agreement: [siteMap.agreements.route, 'view'],
  timesheet: [siteMap.timesheets.route, 'view'],
  bill: [siteMap.bills.route, 'view'],
  revenue: [siteMap.revenues.route, 'update'],
  'other-income': [siteMap.otherIncome.route, 'update'],
  expense: [siteMap.expenses.route, 'update'],
  'supplier-payment': [siteMap.supplierPayments.route, 'update'],
  'vendor-payment': [siteMap.vendorPayments.route, 'update'],
  transfer: [siteMap.transfers.route, 'update'],
  claim: [siteMap.claims.route, 'update'],
  plan: [siteMap.plans.route, 'update'],
} as const;

/** Where a line that stands for a record opens, without loading its resource. */
export function recordRoute(noun: keyof typeof screens, id: string | number): string {
  const [base, screen] = screens[noun];
  return `${base}/${id}/${screen}`;
}
