import type { Override, Route } from '../../shell/route.ts';

const LIST = '/income/invoices';

export function invoiceRoute(id: string | number): string {
  return `/income/invoice/${id}/view`;
}

export const routes: readonly Route[] = [
  {
    paths: ['/income/invoice/{id}/view', '/income/invoices/{id}/view'],
    permission: LIST,
    parent: LIST,
    load: async () => (await import('./invoice-view.tsx')).InvoiceView,
  },
  {
    paths: ['/income/invoice/{id}/payment', '/income/invoices/{id}/payment'],
    permission: LIST,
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
