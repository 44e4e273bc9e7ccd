import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Period } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Home } from '../reports/home.ts';
import { within } from '../reports/period.ts';

/**
 * Most documents are plain: in the default currency, and either unpaid or paid whole by one payment that is not before
 * them. All of their VAT then counts on one day, and SQL can add it up. The others go through their steps.
 */

/** Nothing but its one payment can then have settled it, so its own columns tell that payment's day and amount. */
export function isPlainInvoice({ store }: Context, home: Home): RawBuilder<SqlBool> {
  const uses = store.from('credit_uses');
  const adjusted = [
    ...(['credit_notes', 'write_offs'] as const).map((table) => store.from(table).select('invoice_id')),
    ...(['invoice_id', 'from_invoice_id'] as const).map((column) => uses.select(column).where(column, 'is not', null)),
  ];
  return sql`(currency_id = ${home.id} and imported = 0 and paid_before_minor = 0
    and (select count(*) from revenues where invoice_id = invoices.id)
      = case when paid_minor = total_minor and settled_on >= issue_date then 1 else 0 end
    and ${sql.join(
      adjusted.map((ids) => sql`invoices.id not in ${ids}`),
      sql` and `,
    )})`;
}

export function isPlainBill(home: Home): RawBuilder<SqlBool> {
  return sql`(bills.currency_id = ${home.id} and prepaid_minor = 0 and payable_minor <> 0
    and (select count(*) + count(*) filter (where paid.amount_minor <> payable_minor or paid.date < booked_on)
      from payments paid where paid.bill_id = bills.id) <= 1
    and not exists (select 1 from bill_offsets where bill_offsets.bill_id = bills.id)
    and not exists (select 1 from bill_offsets where credit_id = bills.id))`;
}

/** The invoices that had a payment in a period. Asked for so, they are read in the order in which they are stored. */
export function paidIn({ store }: Context, period: Period): Query<'invoices'> {
  return store
    .from('invoices')
    .where('invoices.id', 'in', store.from('revenues').select('invoice_id').where(within('date', period)));
}
