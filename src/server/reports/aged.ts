import { type RawBuilder, sql } from 'kysely';
import { type AgeBand, type Aged, ageBands } from '../../api/areas/reports.ts';
import type { Output, Parsed } from '../../api/index.ts';
import { addDays, type Day } from '../../domain/calendar.ts';
import { InvoiceStatus } from '../../domain/invoice-status.ts';
import type { Minor } from '../../domain/money.ts';
import type { Context } from '../core/context.ts';
import { contactFilter } from '../reference/choices.ts';
import { groupBy, sumOf } from './grouping.ts';
import { type Home, loadHome, type Rated } from './home.ts';
import { isUnsettled } from './unsettled.ts';

/** What an invoice had left on the day, in its own currency. */
interface Balance extends Rated {
  readonly id: number;
  readonly number: string;
  readonly due_date: Day;
  readonly customer_uid: string;
  readonly customer_name: string;
  readonly band: AgeBand;
  readonly minor: Minor;
}

/** Starts from what each invoice has left now and undoes what is dated later, so a recent day reads few rows. */
function remainders({ store }: Context, day: Day): RawBuilder<unknown> {
  const issued = store.from('invoices').where('stage', '!=', sql.lit(InvoiceStatus.draft));
  const parts = [
    issued.select(['id', sql`due_minor - overpaid_minor`.as('minor')]).where(isUnsettled),
    issued.select(['id', sql`paid_before_minor - total_minor`.as('minor')]).where('issue_date', '>', day),
    store.from('revenues').select(['invoice_id', 'amount_minor']).where('date', '>', day),
    store.from('credit_notes').select(['invoice_id', 'total_minor']).where('date', '>', day),
    store.from('write_offs').select(['invoice_id', 'amount_minor']).where('date', '>', day),
  ].map((part) => sql`select * from ${part} as part`);
  return sql`select id, cast(sum(minor) as bigint) as minor from (${sql.join(parts, sql` union all `)}) as parts
    group by id having sum(minor) <> 0`;
}

async function balancesOn(context: Context, day: Day, customerId: number | undefined): Promise<Balance[]> {
  const { rows } = await sql<Balance>`
    select invoices.id, invoices.number, due_date, invoices.currency_id, exchange_rate, minor,
      contacts.uid as customer_uid, contacts.name as customer_name,
      case when minor < 0 then 'credits'
        when due_date >= ${day} then 'notDue'
        when due_date >= ${addDays(day, -30)} then 'days1To30'
        when due_date >= ${addDays(day, -60)} then 'days31To60'
        when due_date >= ${addDays(day, -90)} then 'days61To90'
        else 'over90' end as band
    from (${remainders(context, day)}) as remainders
    join invoices on invoices.id = remainders.id
    join contacts on contacts.id = invoices.customer_id
    ${customerId === undefined ? sql`` : sql`where customer_id = ${customerId}`}
    order by contacts.search, contacts.id, due_date, invoices.id`.execute(context.store.transaction.db);
  return rows;
}

function inBands(home: Home, balances: readonly Balance[]): Aged {
  const aged = { notDue: 0, days1To30: 0, days31To60: 0, days61To90: 0, over90: 0, credits: 0, total: 0 };
  for (const { band, minor } of balances) aged[band] += minor;
  for (const band of ageBands) aged[band] &&= home.major(aged[band]);
  return { ...aged, total: home.major(sumOf(balances, 'minor')) };
}

/** Each invoice's balance is converted once, at its own rate, so that it equals its customer's account in the journal. */
export async function agedReport(context: Context, input: Parsed<'reports.aged'>): Promise<Output<'reports.aged'>> {
  const { asOf = context.today } = input;
  const home = await loadHome(context);
  const customerId = await contactFilter(context, 'customer', input.customer);
  const balances = (await balancesOn(context, asOf, customerId)).map((balance) =>
    balance.currency_id === home.id ? balance : { ...balance, minor: home.convert(balance.minor, balance) },
  );
  const rows = [...groupBy(balances, ({ customer_uid }) => customer_uid)].map(([value, own]) => ({
    customer: { value, label: own[0].customer_name },
    ...inBands(home, own),
  }));
  const report = { asOf, currency: home.option, rows, totals: inBands(home, balances) };
  if (customerId === undefined) return report;
  const invoices = balances.map((balance) => ({
    invoice: { value: balance.id, label: balance.number },
    duedate: balance.due_date,
    ...inBands(home, [balance]),
  }));
  return { ...report, invoices };
}
