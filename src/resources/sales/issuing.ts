import type { InvoiceRow } from '../../api/areas/sales/invoices.ts';
import { InvoiceStatus } from '../../domain/sales/invoice-status.ts';
import type { Action } from '../core/resource.ts';

/** What every action that issues a draft has. */
export const issuing: Pick<Action<InvoiceRow>, 'issues' | 'findings'> = {
  issues: true,
  findings: async ({ id, status }, { client }) =>
    status === InvoiceStatus.draft ? (await client.call('invoices.get', { id })).findings : [],
};
