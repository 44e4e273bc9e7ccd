import { siteMap } from '../../../src/api/site-map.ts';
import { creditText } from '../../../src/i18n/sales/credit.ts';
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
  {
    noun: 'revenue',
    form: async () => (await import('./revenue-form.tsx')).RevenueForm,
    keys: ({ app, resource }) => [
      {
        keys: ['N'],
        label: creditText.newOnAccount,
        brief: creditText.onAccount,
        needs: 'revenues.create',
        run: () => app.navigate(`${resource.route}/create?onAccount=true`),
      },
    ],
  },
];
