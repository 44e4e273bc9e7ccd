import type { Context } from '../../core/context.ts';
import { leftOf } from '../../sales/credit/available.ts';
import { totalOf } from '../../sales/credit/uses.ts';
import type { Row } from '../../tables.ts';
import { against, columnsAgainst, type Figures } from './figures.ts';
import type { Findings } from './findings.ts';

function notNegative(name: string, minor: number): Figures {
  return against(name, minor, Math.max(minor, 0));
}

/** Credit stays with its customer and in its currency, and no more of it is taken back than was used. */
async function useFigures({ store }: Context, use: Row<'credit_uses'>): Promise<Figures> {
  const { customer_id, currency_id } = await store.get('invoices', use.invoice_id);
  const { from_invoice_id, from_revenue_id } = use;
  const receipt = from_revenue_id === null ? undefined : await store.get('revenues', from_revenue_id);
  const source = receipt ?? (await store.get('invoices', from_invoice_id ?? 0));
  const alike = (await store.parts('credit_uses', 'invoice_id', use.invoice_id)).filter(
    (other) => other.from_invoice_id === from_invoice_id && other.from_revenue_id === from_revenue_id,
  );
  return [
    ...columnsAgainst<object>(source, { customer_id, currency_id }, 'source.'),
    ...(receipt ? columnsAgainst(receipt, { invoice_id: null, refund_of_id: null }, 'source.') : []),
    ...notNegative('sum(amount_minor)', totalOf(alike)),
  ];
}

/** No more is used or refunded than was received. */
async function onAccountFigures(context: Context, revenue: Row<'revenues'>): Promise<Figures> {
  const { id, invoice_id, refund_of_id, amount_minor } = revenue;
  if (invoice_id !== null) return columnsAgainst(revenue, { refund_of_id: null });
  if (refund_of_id === null)
    return [...notNegative('amount_minor', amount_minor), ...notNegative('balance_minor', await leftOf(context, id))];
  const { customer_id, currency_id } = await context.store.get('revenues', refund_of_id);
  return columnsAgainst(revenue, { customer_id, currency_id, amount_minor: -Math.abs(amount_minor) });
}

export async function checkCredit(context: Context, findings: Findings): Promise<void> {
  await findings.compare('credit_uses', () => (use) => useFigures(context, use));
  const { store } = context;
  const concerned = store
    .from('revenues')
    .selectAll()
    .where((row) => row.or([row('invoice_id', 'is', null), row('refund_of_id', 'is not', null)]));
  for (const revenue of await concerned.orderBy('id').execute())
    await findings.compareOne('revenues', revenue, () => onAccountFigures(context, revenue));
}
