import { sql } from 'kysely';
import type { Posting } from '../../../domain/books/journal.ts';
import { isSameRate } from '../../../domain/documents/vat.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { share, sumOf } from '../../../domain/money.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import { languages } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns } from '../../documents/line-columns.ts';
import type { VatLine } from '../reports/vat-entries.ts';
import type { Chart } from './chart.ts';

type Line = Pick<LineColumns, 'name' | 'tax_id' | 'rate' | 'category' | 'net_minor'> & { readonly owner: number };

/** What an entry needs of a document's lines. */
export interface SaleLines {
  /** In the document's currency, before any discount. */
  readonly rebilledMinor: Minor;
  /** A rate's VAT, shared among the accounts of its taxes. */
  vatPostings(rate: VatLine, vatMinor: Minor): Posting[];
}

/**
 * The name that a rebilled claim has on an invoice, and keeps on its credit notes. `billings` cannot tell it: they go
 * when the invoice is cancelled, and its entries must stay as they were.
 */
const rebilledNames = languages.map((language) => claimText.invoiceLine[language]);

export async function readSaleLines(
  { store }: Context,
  chart: Chart,
  kind: 'invoice' | 'credit_note',
  ids: readonly number[],
): Promise<(id: number) => SaleLines> {
  const owner = sql.ref<number>(`${kind}_id`);
  const query = store
    .from(`${kind}_lines` as 'invoice_lines')
    .select(['name', 'tax_id', 'rate', 'category', 'net_minor', owner.as('owner')])
    .where(owner, 'in', ids)
    .$if(!chart.splitsVat, (all) => all.where('name', 'in', rebilledNames))
    .orderBy('id');
  const byOwner = groupBy<number, Line>(ids.length > 0 ? await query.execute() : [], (line) => line.owner);
  return (id) => {
    const lines = byOwner.get(id) ?? [];
    return {
      rebilledMinor: sumOf(
        lines.filter(({ name }) => rebilledNames.includes(name)),
        'net_minor',
      ),
      vatPostings(rate, vatMinor) {
        const taxed = groupBy(
          lines.filter((line) => isSameRate(line, rate)),
          ({ tax_id }) => chart.vat(tax_id).code,
        );
        const [first, ...others] = [...taxed.values()].map((own) => ({
          account: chart.vat(own[0].tax_id),
          weight: Math.max(sumOf(own, 'net_minor'), 0),
        }));
        if (!first) return [{ account: chart.vat(null), amountMinor: -vatMinor }];
        const all = [first, ...others];
        const shares =
          sumOf(all, 'weight') > 0
            ? share(
                -vatMinor,
                all.map(({ weight }) => weight),
              )
            : [-vatMinor];
        return all.map(({ account }, index) => ({ account, amountMinor: shares[index] ?? 0 }));
      },
    };
  };
}
