import { usualAccounts } from '../../../domain/books/journal.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { prorate } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { Chart } from './chart.ts';
import { type AccountEvent, byDate, type OpenItem } from './invoice-events.ts';

type Use = Row<'credit_uses'>;

/** The events that uses of credit give each of their two sides. */
export interface UseEvents {
  ofInvoice(id: number): AccountEvent[];
  ofRevenue(id: number): AccountEvent[];
}

export async function readUses({ store }: Context, chart: Chart, end: Day): Promise<UseEvents> {
  const uses = await store
    .from('credit_uses')
    .innerJoin('invoices', 'invoices.id', 'credit_uses.invoice_id')
    .selectAll('credit_uses')
    .select(['number', 'customer_id'])
    .where('date', '<=', end)
    .orderBy('credit_uses.id')
    .execute();
  const side = (column: keyof Use, sign: 1 | -1): ((id: number) => AccountEvent[]) => {
    const groups = groupBy(uses, (use) => use[column]);
    return (id) =>
      (groups.get(id) ?? []).map((use) => ({
        journal: 'OD',
        date: use.date,
        piece: use.number,
        label: `${use.amount_minor > 0 ? 'Imputation' : 'Imputation annulée'} ${chart.contactName(use.customer_id)}`,
        owedMinor: sign * use.amount_minor,
        useId: use.id,
        counterpart: () => [],
      }));
  };
  const [taken, given] = [side('invoice_id', -1), side('from_invoice_id', 1)];
  return { ofInvoice: (id) => [...taken(id), ...given(id)], ofRevenue: side('from_revenue_id', 1) };
}

/** Each sum received on account, at the rate of its own day, with its refunds and its uses. */
export async function readOnAccount(
  { store }: Context,
  chart: Chart,
  year: Period,
  uses: UseEvents,
): Promise<OpenItem[]> {
  const revenues = await store.from('revenues').selectAll().where('invoice_id', 'is', null).orderBy('id').execute();
  const refunds = groupBy(revenues, ({ refund_of_id }) => refund_of_id);
  return (refunds.get(null) ?? []).map((receipt) => {
    const { id, customer_id, currency_id, amount_minor, home_minor } = receipt;
    const piece = `AVC-${id}`;
    const moved = [receipt, ...(refunds.get(id) ?? [])].map(
      (revenue): AccountEvent => ({
        journal: 'BQ',
        date: revenue.date,
        piece,
        label: `${revenue.amount_minor > 0 ? 'Avance' : 'Remboursement'} ${chart.contactName(customer_id)}`,
        owedMinor: -revenue.amount_minor,
        counterpart: () => [chart.bankPosting(revenue.account_id, revenue.account_minor, revenue.home_minor)],
      }),
    );
    return {
      account: usualAccounts.customers,
      contactId: customer_id,
      currency_id,
      piece,
      // An invoice's letters hold no digit.
      letters: `A${id}`,
      worth: (owedMinor) => prorate(home_minor, owedMinor, amount_minor),
      events: [...moved, ...uses.ofRevenue(id)].filter(({ date }) => date <= year.end).sort(byDate),
    };
  });
}
