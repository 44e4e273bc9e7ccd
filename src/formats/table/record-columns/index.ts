import type { ImportKind } from '../../../domain/import-kinds.ts';
import { agreementColumns } from './agreements.ts';
import { contactColumnsOf } from './contacts.ts';
import { dayColumns } from './days.ts';
import { expenseColumns } from './expenses.ts';
import { creditNoteColumns, invoiceColumns } from './invoices.ts';
import { itemColumns } from './items.ts';
import type { LabelledColumn } from './shared.ts';
import { userColumns } from './users.ts';

export const recordColumns: Readonly<Record<ImportKind, Readonly<Record<string, LabelledColumn>>>> = {
  customer: contactColumnsOf('customer'),
  supplier: contactColumnsOf('supplier'),
  vendor: contactColumnsOf('vendor'),
  item: itemColumns,
  expense: expenseColumns,
  timesheet: dayColumns,
  invoice: invoiceColumns,
  'credit-note': creditNoteColumns,
  agreement: agreementColumns,
  user: userColumns,
};
