import { sql } from 'kysely';
import type { LedgerAccount } from '../../../domain/books/journal.ts';
import { type JournalEntry, type Posting, usualAccounts } from '../../../domain/books/journal.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { AdvanceBook } from './advances.ts';
import type { Chart } from './chart.ts';

export type JournalInvoice = Pick<
  Row<'invoices'>,
  | 'id'
  | 'number'
  | 'kind'
  | 'customer_id'
  | 'category_id'
  | 'currency_id'
  | 'exchange_rate'
  | 'issue_date'
  | 'total_minor'
  | 'paid_before_minor'
>;

/** Something that changed what a customer owes on an invoice, or holds on account. */
export interface AccountEvent extends Pick<JournalEntry, 'journal' | 'date' | 'piece' | 'label'> {
  /** In the item's currency. */
  readonly owedMinor: Minor;
  /** A use of credit is an event of two items, which make one entry. */
  readonly useId?: number;
  /** The other side of the entry, given what the customer's account moves by. */
  counterpart(homeMinor: Minor): Posting[];
}

/** An invoice, a bill, or money on account: its postings are lettered together once they cancel out. */
export interface OpenItem extends Pick<JournalInvoice, 'currency_id'> {
  readonly account: LedgerAccount;
  readonly contactId: number;
  readonly piece: string;
  readonly letters: string;
  readonly events: readonly AccountEvent[];
  /** In the default currency, at the item's own rate. */
  worth(owedMinor: Minor): Minor;
}

interface Vat {
  readonly document_id: number;
  readonly tax_id: number | null;
  readonly vat_minor: Minor;
}

function grouped<T>(rows: readonly T[], keyOf: (row: T) => number | null): (key: number) => readonly T[] {
  const groups = groupBy(rows, keyOf);
  return (key) => groups.get(key) ?? [];
}

/** Each rate's VAT with the tax of its lines, whose account it goes to. */
function readVat({ store }: Context, kind: 'invoice' | 'credit_note', { start, end }: Period): Promise<Vat[]> {
  const [vat, owner, documents] = [`${kind}_vat`, `${kind}_id`, `${kind}s`] as const;
  const date = sql.ref(kind === 'invoice' ? 'issue_date' : 'date');
  const taxId = sql<number | null>`(select min(tax_id) from ${sql.table(`${kind}_lines`)} line
    where ${sql.ref(`line.${owner}`)} = ${sql.ref(`${vat}.${owner}`)} and line.rate = ${sql.ref(`${vat}.rate`)} and line.category = ${sql.ref(`${vat}.category`)})`;
  return store
    .from(vat)
    .select([sql.ref<number>(owner).as('document_id'), taxId.as('tax_id'), 'vat_minor'])
    .where(
      sql<boolean>`${sql.ref(owner)} in (select id from ${sql.table(documents)} where ${date} between ${start} and ${end})`,
    )
    .orderBy('id')
    .execute();
}

/** Sales take what VAT and advances leave, so a conversion's rounding never unbalances the entry. A deposit has none. */
function salePostings(
  chart: Chart,
  invoice: JournalInvoice,
  vat: readonly Vat[],
  advances: readonly Posting[],
  sign: 1 | -1,
  homeMinor: Minor,
): Posting[] {
  const taxes = vat.map(({ tax_id, vat_minor }) => ({
    account: chart.vat(tax_id),
    amountMinor: -sign * chart.toHome(vat_minor, invoice.currency_id, invoice.exchange_rate),
  }));
  const others = [...advances, ...taxes];
  if (invoice.kind === 'deposit') return others;
  const netMinor = -homeMinor - sum(others.map(({ amountMinor }) => amountMinor));
  return [{ account: chart.category(invoice.category_id, usualAccounts.sales), amountMinor: netMinor }, ...others];
}

function issuing(
  chart: Chart,
  invoice: JournalInvoice,
  vat: readonly Vat[],
  advances: readonly Posting[],
): AccountEvent[] {
  const { number: piece, issue_date: date } = invoice;
  const customer = chart.contactName(invoice.customer_id);
  const sale: AccountEvent = {
    journal: 'VE',
    date,
    piece,
    label: `${invoice.kind === 'deposit' ? 'Facture d’acompte' : 'Facture'} ${customer}`,
    owedMinor: invoice.total_minor,
    counterpart: (home) => salePostings(chart, invoice, vat, advances, 1, home),
  };
  if (invoice.paid_before_minor === 0) return [sale];
  const counterpart = (home: Minor): Posting[] => [{ account: usualAccounts.suspense, amountMinor: -home }];
  return [
    sale,
    {
      journal: 'OD',
      date,
      piece,
      label: `Réglé avant reprise ${customer}`,
      owedMinor: -invoice.paid_before_minor,
      counterpart,
    },
  ];
}

export function readInvoices({ store }: Context): Promise<JournalInvoice[]> {
  return store
    .from('invoices')
    .select([
      'id',
      'number',
      'kind',
      'customer_id',
      'category_id',
      'currency_id',
      'exchange_rate',
      'issue_date',
      'total_minor',
      'paid_before_minor',
    ])
    .where('stage', '!=', InvoiceStatus.draft)
    .orderBy('id')
    .execute();
}

/** Gives any invoice's events up to the year's end, in order. Those before the year only make its opening balance. */
export async function readEvents(
  context: Context,
  chart: Chart,
  year: Period,
  advances: AdvanceBook,
): Promise<(invoice: JournalInvoice) => AccountEvent[]> {
  const { store } = context;
  const ofInvoice = <T extends { invoice_id: number | null }>(rows: T[]): ((id: number) => readonly T[]) =>
    grouped(rows, (row) => row.invoice_id);
  const invoiceVat = grouped(await readVat(context, 'invoice', year), (vat) => vat.document_id);
  const creditVat = grouped(await readVat(context, 'credit_note', year), (vat) => vat.document_id);
  const credits = ofInvoice(
    await store
      .from('credit_notes')
      .select(['id', 'invoice_id', 'number', 'date', 'total_minor'])
      .orderBy('id')
      .execute(),
  );
  const revenues = ofInvoice(
    await store
      .from('revenues')
      .select(['invoice_id', 'date', 'amount_minor', 'account_id', 'account_minor', 'home_minor'])
      .orderBy('id')
      .execute(),
  );
  const writeOffs = ofInvoice(
    await store.from('write_offs').select(['invoice_id', 'date', 'kind', 'amount_minor']).orderBy('id').execute(),
  );

  return (invoice) => {
    const customer = chart.contactName(invoice.customer_id);
    const on = (date: Day, label: string): Pick<AccountEvent, 'date' | 'piece' | 'label'> => ({
      date,
      piece: invoice.number,
      label: `${label} ${customer}`,
    });
    const events: AccountEvent[] = [
      ...issuing(chart, invoice, invoiceVat(invoice.id), advances.postingsOf(invoice.id)),
      ...credits(invoice.id).map(
        (credit): AccountEvent => ({
          ...on(credit.date, `Avoir sur ${invoice.number}`),
          journal: 'VE',
          piece: credit.number,
          owedMinor: -credit.total_minor,
          counterpart: (home) =>
            salePostings(chart, invoice, creditVat(credit.id), advances.postingsOf(invoice.id, credit.id), -1, home),
        }),
      ),
      ...revenues(invoice.id).map(
        (revenue): AccountEvent => ({
          ...on(revenue.date, revenue.amount_minor > 0 ? 'Règlement' : 'Remboursement'),
          journal: 'BQ',
          owedMinor: -revenue.amount_minor,
          counterpart: () => [chart.bankPosting(revenue.account_id, revenue.account_minor, revenue.home_minor)],
        }),
      ),
      ...writeOffs(invoice.id).map(
        ({ date, kind, amount_minor }): AccountEvent => ({
          ...on(date, kind === 'loss' ? 'Perte sur créance' : 'Écart de règlement'),
          journal: 'OD',
          owedMinor: -amount_minor,
          counterpart: (home) => [
            { account: kind === 'loss' ? usualAccounts.badDebts : usualAccounts.remainders, amountMinor: -home },
          ],
        }),
      ),
    ];
    return events.filter(({ date }) => date <= year.end).sort(byDate);
  };
}

export function byDate(a: { date: Day }, b: { date: Day }): number {
  return Number(a.date > b.date) - Number(a.date < b.date);
}
