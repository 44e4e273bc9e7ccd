import type { Outcome } from '../../../api/areas/admin/imports.ts';
import { lineInput } from '../../../api/areas/sales/invoices.ts';
import { parse } from '../../../api/core/validate.ts';
import { checkLinesText } from '../../../domain/documents/lines-text.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { limits } from '../../../domain/limits.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { TableRow } from '../../../formats/table/read-rows.ts';
import type { invoiceColumns } from '../../../formats/table/record-columns/invoices.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Line } from '../../documents/lines.ts';
import { warnOfNoTax } from '../../reference/taxes/choose.ts';
import { headingKeys, saveEarlierInvoice } from './earlier-invoice.ts';
import type { Job } from './job.ts';
import { isIssued } from './status-words.ts';

type InvoicesJob = Job<typeof invoiceColumns>;
type InvoiceRow = TableRow<typeof invoiceColumns>;
type InvoiceRows = readonly [InvoiceRow, ...InvoiceRow[]];

/** What the rows say of the whole invoice, each with the line that said it first. */
type Said = Map<(typeof headingKeys)[number], { readonly value: string; readonly line: number }>;

/** Other tools count in hours, units or lots, which are all pieces here. */
function unitOf(cell: string | undefined): Line['unit'] {
  return /^(days?|jours?|journees?|j)$/.test(fold(cell ?? '')) ? 'day' : 'piece';
}

async function readLine({ names }: InvoicesJob, { line, values }: InvoiceRow, said: Said): Promise<Line> {
  for (const key of headingKeys) {
    const [value, earlier] = [values[key], said.get(key)];
    if (value === undefined) continue;
    if (!earlier) said.set(key, { value, line });
    else if (earlier.value !== value) throw invalidField(key, importRuleText.differsFromLine({ line: earlier.line }));
  }
  const given = { reference: values.reference, name: values.name, quantity: values.quantity, price: values.price };
  const { reference = '', name = values.name, quantity = '1', price = '0' } = parse(lineInput, given);
  const tax = await names.tax(values.tax);
  return {
    reference,
    name,
    quantity,
    price,
    unit: unitOf(values.unit),
    tax_id: tax === undefined ? null : Number(tax),
  };
}

async function importInvoice(job: InvoicesJob, rows: InvoiceRows): Promise<Outcome | undefined> {
  const { context, names } = job;
  const said: Said = new Map();
  const lines: Line[] = [];
  for (const row of rows) {
    const line = await job.attempt(row.line, () => readLine(job, row, said));
    if (line) lines.push(line);
  }
  const save = async (): Promise<Outcome | undefined> => {
    const heading = {
      ...Object.fromEntries([...said].map(([key, { value }]) => [key, value])),
      customer: await names.customer(rows[0].values.customer),
      category: await names.category('credit', said.get('category')?.value),
      currency: await names.id('currencies', 'currency', said.get('currency')?.value),
    };
    // With a line missing, every figure of the invoice would be reported as wrong too.
    return lines.length < rows.length || job.hasGaps ? undefined : saveEarlierInvoice(context, heading, lines);
  };
  return job.attempt(rows[0].line, save, { services: 'price', discountValue: 'discount' });
}

function stands(rows: InvoiceRows): boolean {
  return !/^DRAFT-\d*$/.test(rows[0].values.number) && rows.every(({ values }) => isIssued(values.status));
}

function checkSize(rows: InvoiceRows): void {
  if (rows.length > limits.linesPerDocument)
    throw invalidField('number', validationText.tooMany({ max: limits.linesPerDocument }));
  checkLinesText(rows.flatMap(({ values }) => [values.reference ?? '', values.name]));
}

/** The rows that share a number are the lines of one invoice, wherever they are in the file. */
export async function importInvoices(job: InvoicesJob): Promise<void> {
  const invoices = [...groupBy(job.rows, ({ values }) => values.number).values()];
  await job.checkFirst(invoices.filter(stands), checkSize);
  let unissued = 0;
  await job.each(invoices, async (rows) => {
    const isKept = stands(rows);
    if (!isKept) unissued += 1;
    job.count(isKept ? await importInvoice(job, rows) : 'left-out', rows);
  });
  const lines = job.rows.map(({ values }) => values);
  if (lines.every(({ tax }) => tax === undefined)) await warnOfNoTax(job.context, lines);
  if (unissued > 0) job.context.notify('not-issued', importRuleText.notIssued({ count: unissued }));
}
