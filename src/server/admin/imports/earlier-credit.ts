import * as z from 'zod/mini';
import type { Outcome } from '../../../api/areas/admin/imports.ts';
import { filled, forms, optionalLongText } from '../../../api/core/scalars.ts';
import { parse } from '../../../api/core/validate.ts';
import type { Day } from '../../../domain/calendar.ts';
import { product, sum } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Line } from '../../documents/lines.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import { issueCreditNote } from '../../sales/credit-notes/issue.ts';
import { settle } from '../../sales/invoices/settlement.ts';
import type { Row } from '../../tables.ts';
import type { InvoiceRow } from './invoice-lines.ts';
import { checkStatedTotals } from './stated-totals.ts';

type Invoice = Row<'invoices'>;

const INVOICES_NAMED = 5;

const heading = z.object({ number: filled(forms.code), notes: optionalLongText });

export interface EarlierCredit {
  readonly number: string;
  readonly notes: string | undefined;
  readonly customerId: number;
  readonly currencyId: number | undefined;
  readonly date: Day;
  /** The id of the invoice that the file names. */
  readonly invoiceId: number | undefined;
  /** Positive, however the file writes them. */
  readonly lines: readonly Line[];
  readonly rows: readonly InvoiceRow[];
  /** Whether the file says that nothing is left to give back, on an invoice that was paid. */
  readonly isSettled: (invoice: Invoice) => boolean;
}

async function netMinorOf({ store }: Context, { lines }: EarlierCredit, currencyId: number): Promise<number> {
  const { decimals } = await store.get('currencies', currencyId);
  return sum(lines.map(({ quantity, price }) => product(quantity, price, decimals)));
}

/** The invoice that its text quotes, or else the only one that could take it: of the same amount, or open, or at all. */
async function likeliestInvoice(context: Context, credit: EarlierCredit): Promise<Invoice> {
  const theirs = await context.store
    .from('invoices')
    .selectAll()
    .where('customer_id', '=', credit.customerId)
    .where('issue_date', '<=', credit.date)
    .where('stage', 'not in', [InvoiceStatus.draft, InvoiceStatus.cancelled])
    .orderBy('issue_date', 'desc')
    .execute();
  const words = new Set(
    [credit.notes ?? '', ...credit.lines.flatMap(({ name, reference }) => [name, reference])].flatMap((said) =>
      said.split(/[\s(),;:]+|\.(?!\S)/),
    ),
  );
  const possible: { invoice: Invoice; netMinor: number }[] = [];
  for (const invoice of theirs.filter(({ currency_id }) => currency_id === (credit.currencyId ?? currency_id))) {
    const netMinor = await netMinorOf(context, credit, invoice.currency_id);
    if (invoice.total_minor - invoice.credited_minor >= netMinor) possible.push({ invoice, netMinor });
  }
  const [first, ...others] =
    [
      possible.filter(({ invoice }) => /\D/.test(invoice.number) && words.has(invoice.number)),
      possible.filter(({ invoice, netMinor }) => invoice.subtotal_minor === netMinor && invoice.due_minor > 0),
      possible,
    ].find((some) => some.length > 0) ?? [];
  if (!first) throw invalidField('credits', importRuleText.noInvoiceToCredit);
  const numbers = [first, ...others]
    .slice(0, INVOICES_NAMED)
    .map(({ invoice }) => invoice.number)
    .join(', ');
  if (others.length > 0) throw invalidField('credits', importRuleText.whichInvoice({ numbers }));
  context.notify('assumed-invoice', importRuleText.credited({ number: credit.number, invoice: first.invoice.number }));
  return first.invoice;
}

/** Whether the invoice came with only what was left to pay, at a time when the credit note existed. */
async function mayAllowFor({ store }: Context, invoice: Invoice, { date, rows }: EarlierCredit): Promise<boolean> {
  const isUnapplied = rows.some(({ values }) => (values.amountDue ?? '0') !== '0');
  if (isUnapplied || invoice.paid_before_minor === 0) return false;
  const events = await store.parts('invoice_events', 'invoice_id', invoice.id);
  return events.some((one) => one.event === 'imported' && one.detail !== '' && one.date >= date);
}

/** Stores a credit note that an earlier tool issued, under its own number and by the rules of any other. */
export async function saveEarlierCredit(context: Context, credit: EarlierCredit): Promise<Outcome> {
  const { store, notify } = context;
  const { number, notes } = parse(heading, { number: credit.number, notes: credit.notes });
  const { customerId, date, invoiceId, lines } = credit;
  const [there] = await store.rows('credit_notes', { number });
  if (
    there?.customer_id === customerId &&
    there.date === date &&
    there.subtotal_minor === (await netMinorOf(context, credit, there.currency_id))
  )
    return 'known';
  if (there) throw invalidField('number', importRuleText.otherInvoice({ number }));
  const invoice = invoiceId ? await store.get('invoices', invoiceId) : await likeliestInvoice(context, credit);
  if (invoice.customer_id !== customerId || invoice.currency_id !== (credit.currencyId ?? invoice.currency_id))
    throw invalidField('credits', importRuleText.otherParty({ number: invoice.number }));

  const isSettled = invoice.imported === 1 && credit.isSettled(invoice);
  const mayBeDeducted = await mayAllowFor(context, invoice, credit);
  const services = lines.map(({ tax_id, ...line }) => ({ ...line, tax: tax_id?.toString() }));
  const quiet: Context = {
    ...context,
    notify: (code, message) =>
      code === 'overpaid' && (isSettled || mayBeDeducted) ? undefined : notify(code, message),
  };
  const note = await issueCreditNote(quiet, invoice, { date, reason: notes, services }, number);
  const currency = await store.get('currencies', note.currency_id);
  checkStatedTotals(credit.rows, { currency, netsMinor: [note.subtotal_minor], totalMinor: note.total_minor });
  if (invoice.discount_type !== null)
    notify(
      'discounted',
      importRuleText.creditDiscounted({
        number,
        invoice: invoice.number,
        total: showAmount(note.total_minor, currency),
      }),
    );

  const credited = await store.get('invoices', invoice.id);
  const isDeducted = mayBeDeducted && note.total_minor <= credited.paid_before_minor;
  const overpaidMinor = isSettled ? Math.min(credited.overpaid_minor, credited.paid_before_minor) : 0;
  const excessMinor = isDeducted ? note.total_minor : overpaidMinor;
  if (isDeducted && invoice.due_minor > 0)
    notify(
      'already-deducted',
      importRuleText.alreadyDeducted({ number, invoice: invoice.number, due: showAmount(invoice.due_minor, currency) }),
    );
  if (excessMinor > 0) {
    await store.update('invoices', credited, { paid_before_minor: credited.paid_before_minor - excessMinor });
    await settle(context, invoice.id);
  }
  return 'new';
}
