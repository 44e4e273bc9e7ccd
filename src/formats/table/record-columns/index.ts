import type { ImportKind } from '../../../domain/import-kinds.ts';
import { contactColumnsOf } from './contacts.ts';
import { dayColumns } from './days.ts';
import { expenseColumns } from './expenses.ts';
import { invoiceColumns } from './invoices.ts';
import { itemColumns } from './items.ts';
import type { LabelledColumn } from './shared.ts';

export const recordColumns: Readonly<Record<ImportKind, Readonly<Record<string, LabelledColumn>>>> = {
  customer: contactColumnsOf('customer', true),
  supplier: contactColumnsOf('supplier', true),
  vendor: contactColumnsOf('vendor', true),
  item: itemColumns,
  expense: expenseColumns,
  timesheet: dayColumns,
  invoice: invoiceColumns,
};
