import { type SqlBool, sql } from 'kysely';
import type { VatMove } from '../../../domain/books/vat-return.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { loadHome } from '../reports/home.ts';
import { countsAtIssue, liveVatMoves } from './moves.ts';
import { isPlainInvoice, paidIn } from './plain.ts';

/** As `liveVatMoves`, for totals that name no document: the plain invoices that are paid on one day make one move a rate. */
export async function summedVatMoves(context: Context, period: Period): Promise<VatMove[]> {
  const sums = await paidIn(context, period)
    .innerJoin('invoice_vat', 'invoice_vat.invoice_id', 'invoices.id')
    .select([sql<Day>`settled_on`.as('date'), 'category', 'rate', 'supply'])
    .select([sql<Minor>`sum(base_minor)`.as('baseMinor'), sql<Minor>`sum(vat_minor)`.as('vatMinor')])
    .select(sql<string>`string_agg(cast(invoices.id as text), ',')`.as('ids'))
    .where(isPlainInvoice(context, await loadHome(context)))
    .where(sql<SqlBool>`not ${countsAtIssue}`)
    // A rate that comes to less than nothing is a correction, on a line of its own.
    .where(
      sql<SqlBool>`not exists (select 1 from invoice_vat where invoice_id = invoices.id and (base_minor < 0 or vat_minor < 0))`,
    )
    .groupBy(sql`1, 2, 3, 4`)
    .execute();
  const summed = sums
    .filter(({ baseMinor, vatMinor }) => baseMinor || vatMinor)
    .map(
      ({ supply, ids, ...figures }): VatMove => ({
        ...figures,
        ...{
          side: 'sale',
          isGoods: supply === 'goods',
          item: '',
          piece: '',
          party: '',
          source: { noun: 'invoice', id: 0 },
        },
      }),
    );
  const except = new Set(sums.flatMap(({ ids }) => ids.split(',').map(Number)));
  return [...summed, ...(await liveVatMoves(context, period, { except }))];
}
