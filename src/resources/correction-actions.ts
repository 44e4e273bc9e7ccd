import type { InvoiceRow } from '../api/areas/invoices.ts';
import type { Action } from './core/resource.ts';

export const correctionActions: readonly Action<InvoiceRow>[] = [];
