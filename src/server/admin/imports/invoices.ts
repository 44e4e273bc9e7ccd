import type { Outcome } from '../../../api/areas/admin/imports.ts';
import { checkLinesText } from '../../../domain/documents/lines-text.ts';
import { looksLikeDraftNumber } from '../../../domain/documents/numbering.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { decimal, exact } from '../../../domain/money.ts';
import { ascending } from '../../../domain/order.ts';
import { pick } from '../../../domain/pick.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import type { invoiceColumns } from '../../../formats/table/record-columns/invoices.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { demandPermission } from '../../core/staging.ts';
import type { Line } from '../../documents/lines.ts';
import { moveSeriesPast } from '../../reference/settings/imported-numbers.ts';
import { warnOfNoTax } from '../../reference/taxes/choose.ts';
import { saveEarlierCredit } from './earlier-credit.ts';
import { saveEarlierInvoice } from './earlier-invoice.ts';
import { type InvoiceRow, type InvoicesJob, type LineReader, lineReader, netOf } from './invoice-lines.ts';
import type { RecordRows } from './job.ts';
import { SharedCells } from './shared-cells.ts';

type Rows = RecordRows<typeof invoiceColumns>;
type Kind = 'invoice' | 'credit';

/** The columns that are about the whole document, and not one of its lines. */
const headingKeys = [
  'number',
  'issuedate',
  'duedate',
  'orderNumber',
  'serviceStart',
  'serviceEnd',
  'notes',
  'discount',
  'paidBefore',
  'amountDue',
  'invoiceTotal',
  'exchangeRate',
  'credits',
] as const;

interface Document {
  readonly said: SharedCells<(typeof headingKeys)[number] | 'customer' | 'category' | 'currency' | 'status'>['values'];
  readonly lines: readonly Line[];
}

const creditLike = /^(av|avoir|cn|nc)(?![a-z])/i;
const aliases = { services: 'price', discountValue: 'discount', date: 'issuedate' };

function netOfAll(rows: Rows): string {
  return decimal(rows.reduce((total, { values }) => total.plus(netOf(values)), exact(0)));
}

/** A payment's date or a tick says as much as a status does. */
function statusOf({ context, headers }: InvoicesJob, { values }: InvoiceRow): string | undefined {
  const { status, isPaid, paidOn, paidBefore, amountDue } = values;
  if (status !== undefined || isPaid !== undefined) return status ?? (isPaid ? 'paid' : 'open');
  if (paidOn === undefined || paidOn > context.today || (paidBefore ?? amountDue) !== undefined) return undefined;
  context.notify('assumed-paid', importRuleText.readAsPaid({ number: values.number, column: headers.paidOn ?? '' }));
  return 'paid';
}

async function readDocument(
  job: InvoicesJob,
  rows: Rows,
  readLine: LineReader,
  isRateShared: boolean,
): Promise<Document | undefined> {
  const { names } = job;
  const shared = new SharedCells<keyof Document['said']>();
  const lines: Line[] = [];
  let isWhole = !job.hasGaps;
  for (const row of rows) {
    const { values } = row;
    const read = await job.attempt(row.line, async () => {
      shared.add(row.line, {
        ...pick(values, headingKeys),
        status: statusOf(job, row),
        customer: await names.customer(values.customer),
        category: await names.category('credit', values.category),
        currency: await names.id('currencies', 'currency', values.currency),
      });
      return readLine(values, isRateShared);
    });
    if (read) lines.push(...read);
    else isWhole = false;
  }
  // With a line missing, every figure of the document would be reported as wrong too.
  return isWhole ? { said: shared.values, lines } : undefined;
}

async function importInvoice(
  job: InvoicesJob,
  rows: Rows,
  readLine: LineReader,
  paid: Set<string>,
): Promise<Outcome | undefined> {
  const { discountRate = '0' } = rows[0].values;
  const isRateShared = rows.every(
    ({ values }) =>
      values.discountRate === discountRate &&
      values.price &&
      [values.discount, values.lineDiscount].every((off) => (off ?? '0') === '0'),
  );
  const document = await readDocument(job, rows, readLine, isRateShared);
  if (!document) return undefined;
  const { credits: _, ...said } = document.said;
  if (said.status === 'paid' || said.amountDue !== undefined) paid.add(rows[0].values.number);
  const heading = { ...said, ...(isRateShared && discountRate !== '0' && { discountRate }) };
  return job.attempt(rows[0].line, () => saveEarlierInvoice(job.context, heading, document.lines, rows), aliases);
}

async function importCredit(
  job: InvoicesJob,
  rows: Rows,
  readLine: LineReader,
  paid: ReadonlySet<string>,
): Promise<Outcome | undefined> {
  const document = await readDocument(job, rows, readLine, false);
  if (!document) return undefined;
  const { said } = document;
  const isNegative = netOfAll(rows).startsWith('-');
  const opposite = (figure: string): string => decimal(exact(figure).neg());
  const turned = (line: Line): Line =>
    line.quantity.startsWith('-')
      ? { ...line, quantity: opposite(line.quantity) }
      : { ...line, price: opposite(line.price) };
  const save = async (): Promise<Outcome> => {
    const invoice = await job.names.id('invoices', 'credits', said.credits);
    return saveEarlierCredit(job.context, {
      number: rows[0].values.number,
      notes: said.notes,
      date: rows[0].values.issuedate,
      customerId: Number(said.customer),
      currencyId: said.currency ? Number(said.currency) : undefined,
      invoiceId: invoice ? Number(invoice) : undefined,
      lines: isNegative ? document.lines.map(turned) : document.lines,
      rows,
      isSettled: ({ number }) => said.status === 'paid' || paid.has(number),
    });
  };
  return job.attempt(rows[0].line, save, aliases);
}

function stands(rows: Rows): boolean {
  return (
    !looksLikeDraftNumber(rows[0].values.number) &&
    rows.every(({ values }) => values.status !== 'cancelled' && values.type !== 'ignored')
  );
}

function kindOf(rows: Rows, usual: Kind): Kind {
  const { number, type, credits } = rows[0].values;
  if (type === 'invoice' || type === 'credit') return type;
  return credits !== undefined || (creditLike.test(number) && netOfAll(rows).startsWith('-')) ? 'credit' : usual;
}

/** A credit note goes with the cancelled invoice that it names, or that is its customer's and of its amount. */
function undoneBy(cancelled: readonly Rows[]): (credit: Rows) => boolean {
  const markOf = (rows: Rows): string => `${fold(rows[0].values.customer)} ${netOfAll(rows).replace('-', '')}`;
  const numbers = new Set(cancelled.map(([{ values }]) => values.number));
  const marks = groupBy(cancelled, markOf);
  return (credit) => {
    const { credits } = credit[0].values;
    return credits === undefined ? marks.get(markOf(credit))?.pop() !== undefined : numbers.has(credits);
  };
}

/** The rows that share a number are the lines of one document, wherever they are in the file. Credit notes come last. */
export async function importDocuments(job: InvoicesJob, usual: Kind): Promise<void> {
  const { context } = job;
  const all = [...groupBy(job.rows, ({ values }) => values.number).values()];
  const ofKind = (kind: Kind): Rows[] => all.filter((rows) => stands(rows) && kindOf(rows, usual) === kind);
  const isUndone = undoneBy(
    all.filter((rows) => !stands(rows) && rows[0].values.status === 'cancelled' && kindOf(rows, usual) === 'invoice'),
  );
  const [invoices, credits] = [ofKind('invoice'), ofKind('credit').filter((rows) => !isUndone(rows))];
  if (invoices.length > 0)
    for (const name of ['invoices.create', 'invoices.markSent'] as const) await demandPermission(context, name);
  if (credits.length > 0) await demandPermission(context, 'corrections.credit');
  const hasOtherNumbers = invoices.some(([{ values }]) => !creditLike.test(values.number));
  await job.checkFirst([...invoices, ...credits], (rows) => {
    const { number, type } = rows[0].values;
    checkLinesText(rows.flatMap(({ values }) => [values.reference ?? '', values.name ?? '']));
    if (rows.some(({ values }) => values.type && type && values.type !== type))
      throw invalidField('type', importRuleText.twoKinds({ number }));
    if (hasOtherNumbers && !type && creditLike.test(number) && kindOf(rows, usual) === 'invoice')
      throw invalidField('number', importRuleText.looksLikeCredit({ number }));
  });

  const readLine = await lineReader(job);
  const paid = new Set<string>();
  await job.each(invoices, async (rows) => job.count(await importInvoice(job, rows, readLine, paid), rows));
  const byDate = credits.toSorted((a, b) => ascending(a[0].values.issuedate, b[0].values.issuedate));
  await job.each(byDate, async (rows) => job.count(await importCredit(job, rows, readLine, paid), rows));
  const kept = new Set([...invoices, ...credits]);
  for (const rows of all) if (!kept.has(rows)) job.count('left-out', rows);

  await moveSeriesPast(
    context,
    'invoice',
    invoices.map(([{ values }]) => values.number),
  );
  await moveSeriesPast(
    context,
    'credit-note',
    credits.map(([{ values }]) => values.number),
  );
  const lines = invoices.flat().map(({ values }) => values);
  if (lines.every(({ tax, vatAmount, price, total }) => (tax ?? vatAmount) === undefined && !(total && !price)))
    await warnOfNoTax(
      context,
      lines.map(({ name, number }) => ({ name: name ?? number })),
    );
  const otherKinds = all.filter((rows) => rows.some(({ values }) => values.type === 'ignored')).length;
  if (otherKinds > 0) context.notify('not-invoices', importRuleText.notInvoices({ count: otherKinds }));
  const count = all.length - kept.size - otherKinds;
  if (count > 0) context.notify('not-issued', importRuleText.notIssued({ count }));
}
