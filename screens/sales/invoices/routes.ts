import { siteMap } from '../../../src/api/site-map.ts';
import type { Override, Route } from '../../shell/route.ts';

const LIST = siteMap.invoices.route;

export function invoiceRoute(id: string | number): string {
  return `/income/invoice/${id}/view`;
}

export const routes: readonly Route[] = [
  {
    paths: ['/income/invoice/{id}/view', `${siteMap.invoices.route}/{id}/view`],
    parent: LIST,
    load: async () => (await import('./invoice-view.tsx')).InvoiceView,
  },
  {
    paths: ['/income/invoice/{id}/payment', `${siteMap.invoices.route}/{id}/payment`],
    parent: LIST,
    load: async () => (await import('./revenue-form.tsx')).InvoicePayment,
  },
];

export const overrides: readonly Override[] = [
  {
    noun: 'invoice',
    form: async () => (await import('./invoice-form.tsx')).InvoiceForm,
    open: ({ id }) => invoiceRoute(id),
  },
  { noun: 'revenue', form: async () => (await import('./revenue-form.tsx')).RevenueForm },
];
