import { sql } from 'kysely';
import type { Output } from '../../../api/index.ts';
import { addMonths, monthOf } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { lastTwelveMonths } from '../../../domain/periods.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { bookingsOf, purchaseOf } from '../../work/timesheets/bookings.ts';
import { monthOfColumn, within } from '../reports/period.ts';
import { type Amount, totalsOf, trendOf } from './sums.ts';

async function workOn(context: Context, agreementIds: readonly number[]): Promise<Amount[]> {
  const until = monthOf(context.today);
  const bookings =
    agreementIds.length > 0 ? await bookingsOf(context, { agreementIds, after: addMonths(until, -12), until }) : [];
  return Promise.all(
    bookings.map(async (booking) => {
      const { minor, currency } = await purchaseOf(context, booking);
      return { currency_id: currency.id, minor };
    }),
  );
}

export async function providerFigures(context: Context, input: { id: string }): Promise<Output<'figures.provider'>> {
  const { store, today } = context;
  const { id } = await find(context, 'contacts', input.id, { among: (all) => all.where('kind', '!=', 'customer') });
  const agreements = await store.from('agreements').select(['id', 'status']).where('supplier_id', '=', id).execute();
  const payments = store
    .from('payments')
    .where((eb) =>
      eb('contact_id', '=', id).or('bill_id', 'in', store.from('bills').select('id').where('supplier_id', '=', id)),
    );
  const last = await payments
    .select('date')
    .where('amount_minor', '>', 0)
    .orderBy('date', 'desc')
    .limit(1)
    .executeTakeFirst();
  const paid = await payments
    .select([monthOfColumn('date').as('month'), sql<Minor>`sum(home_minor)`.as('minor')])
    .where(within('date', lastTwelveMonths(today)))
    .groupBy(sql`1`)
    .execute();
  return {
    activeAgreements: agreements.filter(({ status }) => status === AgreementStatus.active).length,
    work: await totalsOf(
      context,
      await workOn(
        context,
        agreements.map((agreement) => agreement.id),
      ),
    ),
    lastPaid: last?.date ?? null,
    paid: await trendOf(context, paid),
  };
}
