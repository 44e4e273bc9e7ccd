import { type RawBuilder, sql } from 'kysely';
import { type AgeBand, type Aged, ageBands } from '../../../api/areas/books/reports.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { addDays, type Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sumOf } from '../../../domain/money.ts';
import { ascending } from '../../../domain/order.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { contactFilter } from '../../reference/choices.ts';
import { onAccountOn } from './aged-on-account.ts';
import { type Home, loadHome, type Rated } from './home.ts';
import { isUnsettled } from './unsettled.ts';

interface Balance {
  readonly band: AgeBand;
  readonly minor: Minor;
}

/** What a customer owes in a band. A foreign invoice has a row of its own, to be converted by itself. */
type CustomerBalance = Balance & Rated & { readonly uid: string; readonly name: string; readonly search: string };
type InvoiceBalance = Balance & Rated & { readonly id: number; readonly number: string; readonly due_date: Day };

/** Starts from what each invoice has left now and undoes what is dated later, so a recent day reads few rows. */
export function remainders({ store }: Context, day: Day): RawBuilder<unknown> {
  const issued = store.from('invoices').where('stage', '!=', sql.lit(InvoiceStatus.draft));
  const laterUses = store.from('credit_uses').where('date', '>', day);
  const parts = [
    issued.select(['id', sql`due_minor - overpaid_minor`.as('minor')]).where(isUnsettled),
    issued.select(['id', sql`paid_before_minor - total_minor`.as('minor')]).where('issue_date', '>', day),
    store
      .from('revenues')
      .select(['invoice_id', 'amount_minor'])
      .where('date', '>', day)
      .where('invoice_id', 'is not', null),
    laterUses.select(['invoice_id', 'amount_minor']),
    laterUses.select(['from_invoice_id', sql`-amount_minor`.as('minor')]).where('from_invoice_id', 'is not', null),
    store.from('credit_notes').select(['invoice_id', 'total_minor']).where('date', '>', day),
    store.from('write_offs').select(['invoice_id', 'amount_minor']).where('date', '>', day),
  ].map((part) => sql`select * from ${part} as part`);
  return sql`select id, cast(sum(minor) as bigint) as minor from (${sql.join(parts, sql` union all `)}) as parts
    group by id having sum(minor) <> 0`;
}

/** What each invoice had left on the day, in its own currency. */
function balancesOn(context: Context, day: Day, customerId: number | undefined): RawBuilder<InvoiceBalance> {
  return sql`
    select invoices.id, number, due_date, customer_id, currency_id, exchange_rate, minor,
      case when minor < 0 then 'credits'
        when due_date >= ${day} then 'notDue'
        when due_date >= ${addDays(day, -30)} then 'days1To30'
        when due_date >= ${addDays(day, -60)} then 'days31To60'
        when due_date >= ${addDays(day, -90)} then 'days61To90'
        else 'over90' end as band
    from (${remainders(context, day)}) as remainders join invoices on invoices.id = remainders.id
    ${customerId === undefined ? sql`` : sql`where customer_id = ${customerId}`}`;
}

function byCustomer(balances: RawBuilder<InvoiceBalance>, home: Home): RawBuilder<CustomerBalance> {
  return sql`
    select uid, name, search, band, minor, sums.currency_id, exchange_rate
    from (
      select customer_id, band, sum(minor) as minor, min(currency_id) as currency_id, min(exchange_rate) as exchange_rate
      from (${balances}) as balances
      group by customer_id, band, case when currency_id = ${home.id} then 0 else id end
    ) as sums join contacts on contacts.id = customer_id
    order by search, customer_id`;
}

async function inHome<T extends Balance & Rated>({ store }: Context, home: Home, query: RawBuilder<T>): Promise<T[]> {
  const { rows } = await query.execute(store.transaction.db);
  return rows.map((row) => (row.currency_id === home.id ? row : { ...row, minor: home.convert(row.minor, row) }));
}

export function inBands(home: Home, balances: readonly Balance[]): Aged {
  const aged = { notDue: 0, days1To30: 0, days31To60: 0, days61To90: 0, over90: 0, credits: 0, total: 0 };
  for (const { band, minor } of balances) aged[band] += minor;
  for (const band of ageBands) aged[band] &&= home.major(aged[band]);
  aged.total = home.major(sumOf(balances, 'minor'));
  return aged;
}

/** Each invoice's balance is converted once, at its own rate, so that it equals its customer's account in the journal. */
export async function agedReport(context: Context, input: Parsed<'reports.aged'>): Promise<Output<'reports.aged'>> {
  const { asOf = context.today } = input;
  const home = await loadHome(context);
  const customerId = await contactFilter(context, 'customer', input.customer);
  const balances = balancesOn(context, asOf, customerId);
  const held = await onAccountOn(context, asOf, customerId);
  const sums = [...(await inHome(context, home, byCustomer(balances, home))), ...held];
  if (held.length > 0) sums.sort((a, b) => ascending(a.search, b.search));
  const rows = [...groupBy(sums, ({ uid }) => uid).values()].map((own) =>
    Object.assign(inBands(home, own), { customer: { value: own[0].uid, label: own[0].name } }),
  );
  const report = { asOf, currency: home.option, rows, totals: inBands(home, sums) };
  if (customerId === undefined) return report;
  const byDueDate = await inHome(context, home, sql<InvoiceBalance>`${balances} order by due_date, invoices.id`);
  const invoices = byDueDate.map((balance) => ({
    invoice: { value: balance.id, label: balance.number },
    duedate: balance.due_date,
    ...inBands(home, [balance]),
  }));
  const onAccount = held.map((balance) => ({ revenueId: balance.id, date: balance.date, ...inBands(home, [balance]) }));
  return { ...report, invoices, onAccount };
}
