import { sum } from '../../domain/money.ts';
import { computeTotals } from '../../domain/totals.ts';
import { saleOf, servicesOf } from '../agreements/services.ts';
import type { Context } from '../core/context.ts';
import type { Row } from '../db/tables/index.ts';
import { discountOf } from '../invoices/lines.ts';
import { workOutSettlement } from '../invoices/settlement.ts';
import { toHome } from '../reference/currency.ts';
import { columnsAgainst, type Figures, type Findings } from './findings.ts';

async function invoiceFigures(context: Context, invoice: Row<'invoices'>): Promise<Figures> {
  const { store } = context;
  const currency = await store.get('currencies', invoice.currency_id);
  const lines = await store.parts('invoice_lines', 'invoice_id', invoice.id);
  const vat = await store.parts('invoice_vat', 'invoice_id', invoice.id);
  const totals = computeTotals(lines, currency.decimals, discountOf(invoice));
  const storedVat = vat.map(({ category, rate, base_minor, vat_minor }) =>
    [category, rate, base_minor, vat_minor].join('/'),
  );
  const expectedVat = totals.vatBreakdown.map(({ category, rate, baseMinor, vatMinor }) =>
    [category, rate, baseMinor, vatMinor].join('/'),
  );
  return {
    'invoice_lines.net_minor': [
      lines.map((line) => line.net_minor).join(),
      totals.lines.map((line) => line.netMinor).join(),
    ],
    invoice_vat: [storedVat.sort().join(), expectedVat.sort().join()],
    ...columnsAgainst(invoice, {
      subtotal_minor: totals.subtotalMinor,
      tax_minor: totals.taxMinor,
      discount_minor: totals.discountMinor,
      total_minor: totals.totalMinor,
      home_total_minor: await toHome(context, totals.totalMinor, currency, invoice.exchange_rate),
      ...(await workOutSettlement(context, invoice)),
    }),
  };
}

async function creditNoteFigures({ store }: Context, note: Row<'credit_notes'>): Promise<Figures> {
  const lines = await store.parts('credit_note_lines', 'credit_note_id', note.id);
  const vat = await store.parts('credit_note_vat', 'credit_note_id', note.id);
  return columnsAgainst(note, {
    subtotal_minor: sum(lines.map((line) => line.net_minor)),
    total_minor: sum(vat.map((share) => share.base_minor + share.vat_minor)),
  });
}

async function agreementFigures(context: Context, agreement: Row<'agreements'>): Promise<Figures> {
  const { decimals } = await context.store.get('currencies', agreement.currency_id);
  const sales = await Promise.all((await servicesOf(context, agreement.id)).map((service) => saleOf(context, service)));
  const { subtotalMinor, totalMinor } = computeTotals(sales, decimals);
  return columnsAgainst(agreement, { subtotal_minor: subtotalMinor, total_minor: totalMinor });
}

async function timesheetFigures({ store }: Context, timesheet: Row<'timesheets'>): Promise<Figures> {
  const entries = await store.parts('timesheet_entries', 'timesheet_id', timesheet.id);
  return columnsAgainst(timesheet, { days_micro: sum(entries.map((entry) => entry.day_micro)) });
}

/** Works each document out again from its lines, and each invoice's stage from what was paid and credited. */
export async function checkDocuments(context: Context, findings: Findings): Promise<void> {
  await findings.compare('invoices', (row) => invoiceFigures(context, row));
  await findings.compare('credit_notes', (row) => creditNoteFigures(context, row));
  await findings.compare('agreements', (row) => agreementFigures(context, row));
  await findings.compare('timesheets', (row) => timesheetFigures(context, row));
}
