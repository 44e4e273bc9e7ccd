import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import { isFixedAsset } from '../../../domain/books/accounts.ts';
import type { VatMove } from '../../../domain/books/vat-return.ts';
import { REVERSE_CHARGE_RATE } from '../../../domain/books/vat-return.ts';
import type { Period } from '../../../domain/calendar.ts';
import { byDate } from '../../../domain/calendar.ts';
import { compact } from '../../../domain/identifiers.ts';
import type { Minor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionsOf } from '../../core/record-options.ts';
import { billHistories } from '../../purchases/bills/history.ts';
import { costsIn, nounOfCost, pieceOfCost, splitOf } from '../../purchases/costs.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import type { Supposed } from '../history/invoices.ts';
import { invoiceHistories, invoicesActiveIn } from '../history/invoices.ts';
import { accountHistories } from '../history/on-account.ts';
import { loadHome } from '../reports/home.ts';

/** `timingOf`, for the categories that bear VAT. */
export const isDueAtIssue = sql<SqlBool>`(invoices.kind <> 'deposit' and (supply = 'goods' or vat_on_debits = 1))`;

/** An invoice's `tax_minor` is before its discount. */
export const invoicedVat = sql<Minor>`(case when discount_minor = 0 then tax_minor
  else (select sum(vat_minor) from invoice_vat where invoice_vat.invoice_id = invoices.id) end)`;

/** Nothing of any other invoice is declared before it is paid. */
export const countsAtIssue = sql<SqlBool>`(${isDueAtIssue}
  or exists (select 1 from invoice_vat where invoice_id = invoices.id and category in ('AE', 'K')))`;

export async function saleMoves(
  context: Context,
  ids: readonly number[],
  period: Period,
  supposed?: Supposed,
): Promise<VatMove[]> {
  const moves: VatMove[] = [];
  const customers = new Map<number, Pick<Row<'contacts'>, 'name' | 'vat_number'>>();
  for await (const histories of invoiceHistories(context, await loadHome(context), ids, period.end, supposed)) {
    const unknown = new Set(histories.map(({ invoice }) => invoice.customer_id).filter((id) => !customers.has(id)));
    for (const one of await context.store.columnsOf('contacts', [...unknown], ['id', 'name', 'vat_number']))
      customers.set(one.id, one);
    for (const { invoice, rates, steps } of histories)
      for (const { event, due } of steps.filter((step) => step.event.date >= period.start))
        for (const [index, { category, rate }] of rates.entries()) {
          const [vatMinor = 0, baseMinor = 0] = [due[index], due[rates.length + index]];
          if (vatMinor === 0 && baseMinor === 0) continue;
          const { name = '', vat_number = '' } = customers.get(invoice.customer_id) ?? {};
          moves.push({
            date: event.date,
            side: 'sale',
            category,
            rate,
            baseMinor,
            vatMinor,
            item: `I${invoice.id}`,
            party: name,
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
export async function accountMoves(context: Context, period: Period): Promise<VatMove[]> {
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

async function isAsset({ store }: Context, categoryId: number | null): Promise<boolean> {
  return categoryId !== null && isFixedAsset((await store.get('categories', categoryId)).account_code);
}

async function costMoves(context: Context, period: Period): Promise<VatMove[]> {
  const moves: VatMove[] = [];
  const costs = (await costsIn(context, period)).filter(({ vat_minor }) => vat_minor !== 0);
  const contact = await optionsOf(
    context,
    'contacts',
    costs.map(({ contact_id }) => contact_id),
  );
  const user = await optionsOf(
    context,
    'users',
    costs.map(({ consultant_id }) => consultant_id),
  );
  for (const cost of costs) {
    const { base_minor: baseMinor, vat_minor: vatMinor } = splitOf(cost);
    const { contact_id, consultant_id, id, date } = cost;
    const party = contact_id ? contact(contact_id) : consultant_id ? user(consultant_id) : undefined;
    moves.push({
      side: 'purchase',
      category: '',
      rate: '',
      date,
      baseMinor,
      vatMinor,
      item: `${cost.kind} ${id}`,
      piece: pieceOfCost(cost),
      source: { noun: nounOfCost(cost), id },
      party: party?.label ?? cost.notes.split('\n', 1)[0] ?? '',
      isAsset: await isAsset(context, cost.category_id),
    });
  }
  return moves;
}

export async function billMoves(context: Context, period: Period, among?: Expression<SqlBool>): Promise<VatMove[]> {
  const moves: VatMove[] = [];
  const histories = await billHistories(context, period, undefined, among);
  const supplierIds = [...new Set(histories.map(({ bill }) => bill.supplier_id))];
  const suppliers = await context.store.columnsOf('contacts', supplierIds, ['id', 'name']);
  const names = new Map(suppliers.map(({ id, name }) => [id, name]));
  for (const { bill, steps, worth, vatMinor, reverse } of histories) {
    const named = {
      item: `F${bill.corrects_id ?? bill.id}`,
      source: { noun: 'bill', id: bill.id },
      piece: bill.number,
      party: names.get(bill.supplier_id) ?? '',
      isAsset: await isAsset(context, bill.category_id),
    } as const;
    for (const { date, by, deducts } of steps.filter((step) => step.date >= period.start)) {
      const baseMinor = deducts(worth(bill.payable_minor) - vatMinor);
      if (deducts(vatMinor) !== 0)
        moves.push({
          side: 'purchase',
          category: '',
          rate: '',
          ...named,
          date,
          baseMinor,
          vatMinor: deducts(vatMinor),
        });
      for (const part of by ? [] : reverse)
        moves.push({ ...named, ...part, date, side: 'reverse', category: 'AE', rate: REVERSE_CHARGE_RATE });
    }
  }
  return moves;
}

/** Worked out from the documents as they are now, `except` these invoices. */
export async function liveVatMoves(
  context: Context,
  period: Period,
  { supposed, except }: { readonly supposed?: Supposed; readonly except?: ReadonlySet<number> } = {},
): Promise<VatMove[]> {
  const active = await invoicesActiveIn(context, period, supposed ? undefined : countsAtIssue);
  const ids = active.filter((id) => !except?.has(id));
  const sales = await saleMoves(context, ids, period, supposed);
  return [
    ...sales,
    ...(await accountMoves(context, period)),
    ...(await costMoves(context, period)),
    ...(await billMoves(context, period)),
  ].sort(byDate);
}
