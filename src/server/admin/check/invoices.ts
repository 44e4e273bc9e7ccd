import type { Day } from '../../../domain/calendar.ts';
import { computeTotals, totalLine } from '../../../domain/documents/totals.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import { netOfDeposits } from '../../../domain/sales/deposits.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { checkText } from '../../../i18n/admin/check.ts';
import type { InvoiceEvent } from '../../../i18n/sales/invoice-history.ts';
import { type Home, loadHome } from '../../books/reports/home.ts';
import type { Context } from '../../core/context.ts';
import { discountOf } from '../../documents/pricing.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import { deductionsIn, ownLines } from '../../sales/deposits/lines.ts';
import { settlementFrom, type Tally, withCredit } from '../../sales/invoices/settlement.ts';
import type { Row } from '../../tables.ts';
import { billingFigures } from './billings.ts';
import { checkCreditNotes, vatAgainst } from './credit-notes.ts';
import { depositFigures } from './deposits.ts';
import { against, columnsAgainst, type Figures, partsAgainst } from './figures.ts';
import { type FiguresOf, type Findings, readParts } from './findings.ts';

type Invoice = Row<'invoices'>;

/** A draft follows its taxes. An issued invoice keeps the rates that it had, which are known if they never changed. */
async function ratesOf(
  context: Context,
  invoice: Invoice,
  line: Row<'invoice_lines'>,
): Promise<Partial<Row<'invoice_lines'>>> {
  const tax = await taxOrNull(context, line.tax_id);
  if (!tax) return { rate: '0', category: 'Z' };
  return invoice.stage === InvoiceStatus.draft || tax.version === 1 ? { rate: tax.rate, category: tax.category } : {};
}

async function totalFigures(
  context: Context,
  home: Home,
  invoice: Invoice,
  lines: readonly Row<'invoice_lines'>[],
  vat: readonly Row<'invoice_vat'>[],
): Promise<Figures> {
  const currency = await context.store.get('currencies', invoice.currency_id);
  const roundings = vat.map(({ category, rate, rounding_minor }) => ({ category, rate, minor: rounding_minor }));
  const own = computeTotals(ownLines(lines), currency.decimals, discountOf(invoice));
  const totals = netOfDeposits(own, deductionsIn(lines), roundings);
  const rates = await Promise.all(lines.map((line) => ratesOf(context, invoice, line)));
  return [
    ...partsAgainst(
      'invoice_lines',
      lines,
      lines.map((line, index) => ({ ...rates[index], net_minor: totalLine(line, currency.decimals).netMinor })),
    ),
    ...vatAgainst('invoice_vat', vat, totals.vatBreakdown),
    ...columnsAgainst(invoice, {
      subtotal_minor: totals.subtotalMinor,
      tax_minor: totals.taxMinor,
      discount_minor: totals.discountMinor,
      total_minor: totals.totalMinor,
      home_total_minor: home.convert(totals.totalMinor, invoice),
      exchange_rate: currency.is_default ? '1' : undefined,
      discount_value: invoice.discount_type === null ? '0' : undefined,
    }),
  ];
}

function tallyOf<T extends { date: Day }>(rows: readonly T[], amountOf: (row: T) => Minor): Tally {
  const days = rows.filter((row) => amountOf(row) >= 0).map(({ date }) => date);
  return { minor: rows.length === 0 ? null : sum(rows.map(amountOf)), latest: days.sort().at(-1) ?? null };
}

/** An invoice's history and its frozen parties say how it began, and whether it was issued. */
function lifeFigures(
  invoice: Invoice,
  events: readonly Row<'invoice_events'>[],
  parties: readonly Row<'invoice_parties'>[],
  creditNotes: number,
): Figures {
  const isIssued = invoice.stage !== InvoiceStatus.draft;
  const count = (expected: number, ...kinds: InvoiceEvent[]): Figures =>
    against(
      `count(${kinds.join('|')} invoice_events)`,
      events.filter(({ event }) => kinds.includes(event)).length,
      expected,
    );
  return [
    ...count(invoice.imported, 'imported'),
    ...count(1 - invoice.imported, 'created', 'generated'),
    ...count(Number(isIssued && !invoice.imported), 'issued'),
    ...count(creditNotes, 'credited'),
    ...against('count(invoice_parties)', parties.length, isIssued ? 2 : 0),
    ...(invoice.imported ? [] : columnsAgainst(invoice, { paid_before_minor: 0 })),
  ];
}

async function agreementFigures({ store }: Context, invoice: Invoice): Promise<Figures> {
  if (invoice.agreement_id === null) return invoice.imported ? [] : [['agreement_id', null, checkText.someAgreement]];
  return columnsAgainst(invoice, { customer_id: (await store.get('agreements', invoice.agreement_id)).customer_id });
}

async function prepare(
  context: Context,
  findings: Findings,
  home: Home,
  invoices: readonly Invoice[],
): Promise<FiguresOf<'invoices'>> {
  const lines = await readParts(context, 'invoice_lines', 'invoice_id', invoices);
  const vat = await readParts(context, 'invoice_vat', 'invoice_id', invoices);
  const events = await readParts(context, 'invoice_events', 'invoice_id', invoices);
  const parties = await readParts(context, 'invoice_parties', 'invoice_id', invoices);
  const billings = await readParts(context, 'billings', 'invoice_id', invoices);
  const revenues = await readParts(context, 'revenues', 'invoice_id', invoices);
  const taken = await readParts(context, 'credit_uses', 'invoice_id', invoices);
  const given = await readParts(context, 'credit_uses', 'from_invoice_id', invoices);
  const notes = await readParts(context, 'credit_notes', 'invoice_id', invoices);
  const writeOffs = await readParts(context, 'write_offs', 'invoice_id', invoices);
  await Promise.all(invoices.map(({ agreement_id }) => agreement_id && context.store.get('agreements', agreement_id)));
  await checkCreditNotes(context, findings, invoices, { lines, vat, notes });
  for (const { id, customer_id, currency_id } of invoices) {
    for (const revenue of revenues(id))
      await findings.compareOne('revenues', revenue, () => columnsAgainst(revenue, { customer_id, currency_id }));
  }
  return async (invoice) => {
    const { id } = invoice;
    const settlement = settlementFrom(invoice, {
      paid: withCredit(
        tallyOf(revenues(id), (row) => row.amount_minor),
        taken(id),
        given(id),
      ),
      credited: tallyOf(notes(id), (row) => row.total_minor),
      writtenOff: tallyOf(writeOffs(id), (row) => row.amount_minor),
    });
    return [
      ...(await totalFigures(context, home, invoice, lines(id), vat(id))),
      ...columnsAgainst(invoice, settlement),
      ...lifeFigures(invoice, events(id), parties(id), notes(id).length),
      ...(await agreementFigures(context, invoice)),
      ...(await depositFigures(context, invoice, lines(id), notes(id))),
      ...(await billingFigures(context, invoice, events(id), billings(id), { lines: lines(id), vat: vat(id) })),
    ];
  };
}

/** Works each invoice out again from its lines, and its stage from what was paid, credited and written off. */
export async function checkInvoices(context: Context, findings: Findings): Promise<void> {
  const home = await loadHome(context);
  await findings.compare('invoices', (invoices) => prepare(context, findings, home, invoices));
}
