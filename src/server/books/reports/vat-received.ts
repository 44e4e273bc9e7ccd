import { type Expression, type SqlBool, sql } from 'kysely';
import { receivedParts } from '../../../domain/books/vat-on-receipts.ts';
import { type Day, monthOf, type Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Home, Rated } from './home.ts';
import { within } from './period.ts';
import { entriesOf, partsOf, type VatEntry, type VatLine } from './vat-entries.ts';

interface Receipt {
  readonly invoice_id: number;
  readonly date: Day;
  readonly minor: Minor;
}

interface History {
  readonly invoice: Rated & { readonly paid_before_minor: Minor };
  readonly lines: readonly VatLine[];
  readonly credits: readonly (VatLine & { readonly date: Day })[];
  /** Net of refunds, day by day. Credit counts as received by the invoice that takes it, and refunded by the one that gives it. */
  readonly receipts: readonly Receipt[];
}

const vatLine = ['invoice_id', 'category', 'rate', 'base_minor', 'vat_minor'] as const;

/** Each invoice that saw money move in the period, with all that happened to it up to the end. */
async function histories({ store }: Context, period: Period, among: Expression<SqlBool>): Promise<History[]> {
  const used = store.from('credit_uses').where(within('date', period));
  const moved = store
    .from('revenues')
    .select('invoice_id')
    .where(within('date', period))
    .unionAll(used.select('invoice_id'))
    .unionAll(used.select('from_invoice_id as invoice_id'));
  const lines = store
    .from('invoices')
    .innerJoin('invoice_vat', 'invoice_vat.invoice_id', 'invoices.id')
    .select([...vatLine, 'currency_id', 'exchange_rate', 'paid_before_minor'])
    .where('invoices.id', 'in', moved)
    .where(among)
    .orderBy('invoice_vat.id');
  const credits = store
    .from('credit_notes')
    .innerJoin('credit_note_vat', 'credit_note_vat.credit_note_id', 'credit_notes.id')
    .select([...vatLine, 'date'])
    .where('invoice_id', 'in', moved);
  const daily = (table: 'revenues' | 'credit_uses', column: string, sign: 1 | -1): Promise<Receipt[]> =>
    store
      .from(table)
      .select([
        sql.ref<number>(column).as('invoice_id'),
        'date',
        sql<Minor>`${sql.lit(sign)} * sum(amount_minor)`.as('minor'),
      ])
      .where(sql.ref(column), 'in', moved)
      .where('date', '<=', period.end)
      .groupBy([sql.ref(column), 'date'])
      .execute();
  const receipts = [
    ...(await daily('revenues', 'invoice_id', 1)),
    ...(await daily('credit_uses', 'invoice_id', 1)),
    ...(await daily('credit_uses', 'from_invoice_id', -1)),
  ].sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  const invoiceOf = (row: { invoice_id: number }): number => row.invoice_id;
  const creditsOf = groupBy(await credits.execute(), invoiceOf);
  const receiptsOf = groupBy(receipts, invoiceOf);
  return [...groupBy(await lines.execute(), invoiceOf)].map(([id, own]) => ({
    invoice: own[0],
    lines: own,
    credits: creditsOf.get(id) ?? [],
    receipts: receiptsOf.get(id) ?? [],
  }));
}

function creditedBy(day: Day, { lines, credits }: History): Minor[] {
  const credited = lines.map(({ category, rate }) => {
    const own = credits.filter((credit) => credit.date <= day && credit.category === category && credit.rate === rate);
    return { category, rate, base_minor: sumOf(own, 'base_minor'), vat_minor: sumOf(own, 'vat_minor') };
  });
  return partsOf(credited);
}

/** A receipt counts for what it adds to the running total, so an invoice paid in instalments loses no cent. */
function entriesFrom(home: Home, history: History, start: Day): VatEntry[] {
  const { invoice, lines, receipts } = history;
  const invoiced = partsOf(lines);
  let paid = invoice.paid_before_minor;
  let received = receivedParts(invoiced, [], paid);
  return receipts.flatMap(({ date, minor }) => {
    const before = received;
    paid += minor;
    received = receivedParts(invoiced, creditedBy(date, history), paid);
    if (date < start) return [];
    const { currency_id, exchange_rate } = invoice;
    const document = { currency_id, exchange_rate, month: monthOf(date) };
    return [
      ...entriesOf(home, { ...document, sign: 1 }, lines, received),
      ...(before.some(Boolean) ? entriesOf(home, { ...document, sign: -1 }, lines, before) : []),
    ];
  });
}

/** The bases and VAT in the period's receipts and refunds, pro rata. `among` narrows the invoices. */
export async function receivedVat(
  context: Context,
  home: Home,
  period: Period,
  among: Expression<SqlBool>,
): Promise<VatEntry[]> {
  return (await histories(context, period, among)).flatMap((history) => entriesFrom(home, history, period.start));
}
