import { formatPercent } from '../../../domain/display.ts';
import { isSameRate } from '../../../domain/documents/vat.ts';
import { type Decimal, sum } from '../../../domain/money.ts';
import { type Creditable, less, type RateAmounts } from '../../../domain/sales/credit-notes.ts';
import { totalAt } from '../../../domain/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns } from '../../documents/line-columns.ts';
import { type Body, bodyOf } from '../../documents/storage.ts';
import { formatOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { deductionsIn } from '../deposits/lines.ts';

/** An invoice as it was issued, and what its credit notes have left of it. */
export interface Uncredited extends Body {
  readonly invoice: Row<'invoices'>;
  readonly currency: Row<'currencies'>;
  readonly creditNotes: readonly Row<'credit_notes'>[];
  readonly creditedLines: Body['lines'];
  readonly rates: readonly Creditable[];
}

export function byRate(lines: Body['lines'], vat: Body['vat']): RateAmounts[] {
  return vat.map((share) => ({
    category: share.category,
    rate: share.rate,
    netMinor: sum(lines.filter((line) => isSameRate(line, share)).map(({ net_minor }) => net_minor)),
    baseMinor: share.base_minor,
    vatMinor: share.vat_minor,
    deductedMinor: totalAt(share, deductionsIn(lines)),
  }));
}

/** For a message. */
export function showRate({ company }: Context, { currency }: Uncredited, rate: Decimal): string {
  return formatPercent(rate, formatOf(currency), company.percent_position);
}

export async function uncreditedOf(context: Context, invoice: Row<'invoices'>): Promise<Uncredited> {
  const { store } = context;
  const { lines, vat } = await bodyOf(context, 'invoice', invoice.id);
  const creditNotes = await store.parts('credit_notes', 'invoice_id', invoice.id);
  const credited: RateAmounts[] = [];
  const creditedLines: LineColumns[] = [];
  for (const { id } of creditNotes) {
    const note = await bodyOf(context, 'credit-note', id);
    credited.push(...byRate(note.lines, note.vat));
    creditedLines.push(...note.lines);
  }
  const rates = byRate(lines, vat).map((invoiced) => {
    return { category: invoiced.category, rate: invoiced.rate, invoiced, left: less(invoiced, credited) };
  });
  return {
    invoice,
    currency: await store.get('currencies', invoice.currency_id),
    lines,
    vat,
    creditNotes,
    creditedLines,
    rates,
  };
}
