import type { InvoiceRow } from '../api/areas/invoices.ts';
import type { TimesheetRow } from '../api/areas/timesheets.ts';
import type { Action, Stored } from './core/resource.ts';

export const invoiceMailActions: readonly Action<InvoiceRow>[] = [];

export const creditNoteMailActions: readonly Action<Stored>[] = [];

export const timesheetMailActions: readonly Action<TimesheetRow>[] = [];
