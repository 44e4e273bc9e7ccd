import { totalLine, type VatShare } from '../../../domain/documents/totals.ts';
import { isSameRate, type Rated } from '../../../domain/documents/vat.ts';
import { prorate, sum } from '../../../domain/money.ts';
import { ascending } from '../../../domain/order.ts';
import { creditAtRate, grossOf, less, type RateAmounts } from '../../../domain/sales/credit-notes.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns, VatColumns } from '../../documents/line-columns.ts';
import { byRate } from '../../sales/credit-notes/creditable.ts';
import { deductedBy, ownLines } from '../../sales/deposits/lines.ts';
import type { Row } from '../../tables.ts';
import { against, columnsAgainst, type Figures, partsAgainst } from './figures.ts';
import { type Findings, type PartsOf, readParts } from './findings.ts';

function inRateOrder<T extends Rated>(shares: readonly T[]): T[] {
  return shares.toSorted((a, b) => Number(b.rate) - Number(a.rate) || ascending(a.category, b.category));
}

export function vatAgainst(table: string, stored: readonly VatColumns[], expected: readonly VatShare[]): Figures {
  const rows = inRateOrder(expected).map(({ category, rate, baseMinor, vatMinor }) => {
    return { category, rate, base_minor: baseMinor, vat_minor: vatMinor };
  });
  return partsAgainst(table, inRateOrder(stored), rows);
}

/** A line takes its tax, with the rate that was frozen, from a line of the invoice. */
function lineAsIssued(line: LineColumns, invoiced: readonly LineColumns[], decimals: number): Partial<LineColumns> {
  const atRate = invoiced.filter((other) => isSameRate(other, line));
  const model = atRate.find(({ tax_id }) => tax_id === line.tax_id) ?? atRate[0] ?? invoiced[0] ?? line;
  const { tax_id, rate, category } = model;
  const deposit_id = atRate.some((other) => other.deposit_id === line.deposit_id) ? line.deposit_id : null;
  return { tax_id, rate, category, deposit_id, net_minor: totalLine(line, decimals).netMinor };
}

/** What these lines credit at each rate, once the earlier notes have had their part. */
function sharesOf(
  lines: readonly LineColumns[],
  invoiced: readonly RateAmounts[],
  earlier: readonly RateAmounts[],
): RateAmounts[] {
  return invoiced.flatMap((whole) => {
    const nets = lines.filter((line) => isSameRate(line, whole)).map(({ net_minor }) => net_minor);
    if (nets.length === 0) return [];
    return creditAtRate({ ...whole, invoiced: whole, left: less(whole, earlier) }, sum(nets)) ?? [];
  });
}

interface InvoiceParts {
  readonly lines: PartsOf<'invoice_lines'>;
  readonly vat: PartsOf<'invoice_vat'>;
  readonly notes: PartsOf<'credit_notes'>;
}

/** Issues each invoice's credit notes again, in their order: each one's roundings depend on those before it. */
export async function checkCreditNotes(
  context: Context,
  findings: Findings,
  invoices: readonly Row<'invoices'>[],
  parts: InvoiceParts,
): Promise<void> {
  const notes = invoices.flatMap(({ id }) => parts.notes(id));
  const linesOf = await readParts(context, 'credit_note_lines', 'credit_note_id', notes);
  const vatOf = await readParts(context, 'credit_note_vat', 'credit_note_id', notes);
  for (const invoice of invoices) {
    const earlier: RateAmounts[] = [];
    const homeSoFar = (): number => prorate(invoice.home_total_minor, grossOf(earlier), invoice.total_minor);
    for (const note of parts.notes(invoice.id)) {
      await findings.compareOne('credit_notes', note, async () => {
        const { decimals } = await context.store.get('currencies', invoice.currency_id);
        const [lines, invoiced] = [linesOf(note.id), parts.lines(invoice.id)];
        const shares = sharesOf(ownLines(lines), byRate(invoiced, parts.vat(invoice.id)), earlier);
        const homeBefore = homeSoFar();
        earlier.push(...shares);
        return [
          ...partsAgainst(
            'credit_note_lines',
            lines,
            lines.map((line) => lineAsIssued(line, invoiced, decimals)),
          ),
          ...against('deducted_minor', deductedBy(lines), sum(shares.map(({ deductedMinor }) => deductedMinor))),
          ...vatAgainst('credit_note_vat', vatOf(note.id), shares),
          ...columnsAgainst(note, {
            customer_id: invoice.customer_id,
            currency_id: invoice.currency_id,
            subtotal_minor: sum(lines.map(({ net_minor }) => net_minor)),
            total_minor: grossOf(shares),
            home_total_minor: homeSoFar() - homeBefore,
          }),
        ];
      });
    }
  }
}
