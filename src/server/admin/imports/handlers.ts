import type { ImportReport } from '../../../api/areas/admin/imports.ts';
import type { EndpointName, Parsed } from '../../../api/index.ts';
import type { ContactKind } from '../../../domain/contacts.ts';
import type { ImportKind } from '../../../domain/import-kinds.ts';
import { invalid, isProblem } from '../../../domain/problem.ts';
import type { Columns, Reading, ReadOptions } from '../../../formats/table/columns.ts';
import type { Table } from '../../../formats/table/read-rows.ts';
import { readTable } from '../../../formats/table/read-table.ts';
import { agreementColumns } from '../../../formats/table/record-columns/agreements.ts';
import { contactColumnsOf } from '../../../formats/table/record-columns/contacts.ts';
import { dayColumns } from '../../../formats/table/record-columns/days.ts';
import { expenseColumns } from '../../../formats/table/record-columns/expenses.ts';
import { creditNoteColumns, invoiceColumns } from '../../../formats/table/record-columns/invoices.ts';
import { itemColumns } from '../../../formats/table/record-columns/items.ts';
import { userColumns } from '../../../formats/table/record-columns/users.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Handlers, Steps } from '../../core/handler.ts';
import { commitUnless, demandPermission } from '../../core/staging.ts';
import { readOptionsOf } from '../../reference/settings/read-options.ts';
import { importAgreements } from './agreements.ts';
import { importContacts } from './contacts.ts';
import { importExpenses } from './expenses.ts';
import { importDocuments } from './invoices.ts';
import { importItems } from './items.ts';
import { Job } from './job.ts';
import { importDays } from './timesheet-days.ts';
import { importUsers } from './users.ts';

type Request = Parsed<'imports.run'>;
type Import = (steps: Steps, request: Request) => Promise<ImportReport>;

interface Importer<C extends Columns> {
  readonly columns: C;
  readonly permissions: readonly EndpointName[];
  /** Where a list's row is not enough to import from: the command that exports what is. */
  readonly detail?: { readonly things: Text; readonly command: string };
  run(job: Job<C>, reading: Reading): Promise<void>;
}

async function read<C extends Columns>(
  { columns, detail }: Importer<C>,
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<Table<C>> {
  try {
    return await readTable(bytes, columns, options);
  } catch (error) {
    if (!detail || !isProblem(error) || error.code !== 'missing-columns') throw error;
    throw invalid(importRuleText.needsDetail({ reason: error.detail, ...detail }), error.code);
  }
}

/** The file is read between the transactions, so that no other writer waits for it. */
function importWith<C extends Columns>(importer: Importer<C>): Import {
  return async (steps, request) => {
    const options = await steps.read(async (context) => {
      for (const permission of importer.permissions) await demandPermission(context, permission);
      return readOptionsOf(context, request);
    });
    const table = await read(importer, request.file.bytes, options);
    return commitUnless(request.dryRun, steps, async (context) => {
      const job = new Job(context, table);
      await importer.run(job, options);
      return job.finish(importer.columns);
    });
  };
}

function contacts(kind: ContactKind): Import {
  return importWith({
    columns: contactColumnsOf(kind),
    permissions: ['contacts.create'],
    run: (job) => importContacts(job, kind),
  });
}

const imports: Readonly<Record<ImportKind, Import>> = {
  customer: contacts('customer'),
  supplier: contacts('supplier'),
  vendor: contacts('vendor'),
  item: importWith({ columns: itemColumns, permissions: ['items.create'], run: importItems }),
  expense: importWith({ columns: expenseColumns, permissions: ['expenses.create'], run: importExpenses }),
  timesheet: importWith({
    columns: dayColumns,
    permissions: ['timesheets.create'],
    detail: { things: nounText.timesheets, command: 'timesheet days' },
    run: importDays,
  }),
  invoice: importWith({
    columns: invoiceColumns,
    permissions: ['invoices.create', 'invoices.markSent'],
    detail: { things: nounText.invoices, command: 'invoice lines' },
    run: (job) => importDocuments(job, 'invoice'),
  }),
  'credit-note': importWith({
    // A credit note's columns are some of an invoice's.
    columns: creditNoteColumns as unknown as typeof invoiceColumns,
    permissions: ['corrections.credit'],
    run: (job) => importDocuments(job, 'credit'),
  }),
  agreement: importWith({
    columns: agreementColumns,
    permissions: ['agreements.create'],
    detail: { things: nounText.agreements, command: 'agreement services' },
    run: importAgreements,
  }),
  user: importWith({ columns: userColumns, permissions: ['users.create'], run: importUsers }),
};

export const handlers: Handlers<'imports'> = {
  run: { staged: (steps, request) => imports[request.kind](steps, request) },
};
