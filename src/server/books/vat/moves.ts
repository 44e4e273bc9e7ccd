import { isFixedAsset } from '../../../domain/books/accounts.ts';
import type { VatMove } from '../../../domain/books/vat-return.ts';
import { REVERSE_CHARGE_RATE } from '../../../domain/books/vat-return.ts';
import type { Period } from '../../../domain/calendar.ts';
import { byDate } from '../../../domain/calendar.ts';
import { compact } from '../../../domain/identifiers.ts';
import type { Context } from '../../core/context.ts';
import { optionOrNull } from '../../core/lookup.ts';
import { billHistories } from '../../purchases/bills/history.ts';
import { costsIn, nounOfCost, pieceOfCost, splitOf } from '../../purchases/costs.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Supposed } from '../history/invoices.ts';
import { invoiceHistories, invoicesActiveIn } from '../history/invoices.ts';
import { accountHistories } from '../history/on-account.ts';
import type { Home } from '../reports/home.ts';
import { loadHome } from '../reports/home.ts';

async function saleMoves(context: Context, home: Home, period: Period, supposed: Supposed): Promise<VatMove[]> {
  const moves: VatMove[] = [];
  for await (const histories of invoiceHistories(
    context,
    home,
    await invoicesActiveIn(context, period),
    period.end,
    supposed,
  )) {
    const customers = await Promise.all(
      histories.map(({ invoice }) => context.store.get('contacts', invoice.customer_id)),
    );
    for (const [position, { invoice, rates, steps }] of histories.entries())
      for (const { event, due } of steps.filter((step) => step.event.date >= period.start))
        for (const [index, { category, rate }] of rates.entries()) {
          const [vatMinor = 0, baseMinor = 0] = [due[index], due[rates.length + index]];
          if (vatMinor === 0 && baseMinor === 0) continue;
          const { name = '', vat_number = '' } = customers[position] ?? {};
          moves.push({
            ...{
              date: event.date,
              side: 'sale',
              category,
              rate,
              baseMinor,
              vatMinor,
              item: `I${invoice.id}`,
              party: name,
            },
            source: event.note ? { noun: 'credit-note', id: event.note.id } : { noun: 'invoice', id: invoice.id },
            piece: (event.note ?? invoice).number,
            ...(invoice.supply === 'goods' && { isGoods: true }),
            ...(category === 'AE' && { vatNumber: compact(vat_number) }),
          });
        }
  }
  return moves;
}

/** What is applied gives its VAT back, and is netted with the invoice that then bears it. */
async function accountMoves(context: Context, period: Period): Promise<VatMove[]> {
  const moves: VatMove[] = [];
  for (const { receipt, steps } of await accountHistories(context, period.end)) {
    const isAbroad = receipt.vat_rate === '0' && (await taxOrNull(context, receipt.tax_id))?.category === 'AE';
    if (receipt.vat_rate === '0' && !isAbroad) continue;
    const customer = await context.store.get('contacts', receipt.customer_id);
    for (const { date, homeMinor, vatMinor, use } of steps.filter((step) => step.date >= period.start))
      moves.push({
        ...{
          date,
          side: 'sale',
          category: isAbroad ? 'AE' : 'S',
          rate: receipt.vat_rate,
          vatMinor,
          baseMinor: homeMinor - vatMinor,
        },
        item: use ? `I${use.invoice_id}` : `A${receipt.id}`,
        source: { noun: 'revenue', id: receipt.id },
        piece: `AVC-${receipt.id}`,
        party: customer.name,
        ...(isAbroad && { vatNumber: compact(customer.vat_number) }),
      });
  }
  return moves;
}

async function purchaseMoves(context: Context, period: Period): Promise<VatMove[]> {
  const { store } = context;
  const isAsset = async (id: number | null): Promise<boolean> =>
    id !== null && isFixedAsset((await store.get('categories', id)).account_code);
  const plain = { side: 'purchase', category: '', rate: '' } as const;
  const moves: VatMove[] = [];
  for (const cost of (await costsIn(context, period)).filter(({ vat_minor }) => vat_minor !== 0)) {
    const { base_minor: baseMinor, vat_minor: vatMinor } = splitOf(cost);
    const { contact_id, consultant_id, id, date } = cost;
    const party =
      (await optionOrNull(context, 'contacts', contact_id)) ?? (await optionOrNull(context, 'users', consultant_id));
    moves.push({
      ...{ ...plain, date, baseMinor, vatMinor, item: `${cost.kind} ${id}`, piece: pieceOfCost(cost) },
      source: { noun: nounOfCost(cost), id },
      party: party?.label ?? cost.notes.split('\n', 1)[0] ?? '',
      isAsset: await isAsset(cost.category_id),
    });
  }
  for (const { bill, steps, worth, vatMinor, reverse } of await billHistories(context, period)) {
    const named = {
      item: `F${bill.corrects_id ?? bill.id}`,
      source: { noun: 'bill', id: bill.id },
      piece: bill.number,
      party: (await store.get('contacts', bill.supplier_id)).name,
      isAsset: await isAsset(bill.category_id),
    } as const;
    for (const { date, by, deducts } of steps.filter((step) => step.date >= period.start)) {
      const baseMinor = deducts(worth(bill.payable_minor) - vatMinor);
      if (deducts(vatMinor) !== 0) moves.push({ ...plain, ...named, date, baseMinor, vatMinor: deducts(vatMinor) });
      for (const part of by ? [] : reverse)
        moves.push({ ...named, ...part, date, side: 'reverse', category: 'AE', rate: REVERSE_CHARGE_RATE });
    }
  }
  return moves;
}

/** Worked out from the documents as they are now. */
export async function liveVatMoves(context: Context, period: Period, supposed?: Supposed): Promise<VatMove[]> {
  const sales = await saleMoves(context, await loadHome(context), period, supposed);
  return [...sales, ...(await accountMoves(context, period)), ...(await purchaseMoves(context, period))].sort(byDate);
}
