import { type Expression, type SqlBool, sql } from 'kysely';
import type { Sale, SaleEvent, SaleStep } from '../../../domain/books/sale-steps.ts';
import { saleSteps, timingOf } from '../../../domain/books/sale-steps.ts';
import type { Day, Period } from '../../../domain/calendar.ts';
import { byDate } from '../../../domain/calendar.ts';
import { isSameRate } from '../../../domain/documents/vat.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Minor } from '../../../domain/money.ts';
import { sumOf } from '../../../domain/money.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { Home } from '../reports/home.ts';
import { convertParts } from '../reports/home.ts';
import { within } from '../reports/period.ts';
import type { VatLine } from '../reports/vat-entries.ts';
import { partsOf } from '../reports/vat-entries.ts';

const columns = [
  ...['id', 'number', 'kind', 'imported', 'customer_id', 'category_id', 'currency_id', 'exchange_rate', 'issue_date'],
  ...[
    'supplied_on',
    'supply',
    'vat_on_debits',
    'vat_on_debits_terms',
    'subtotal_minor',
    'total_minor',
    'paid_before_minor',
  ],
] as const;

export type BookedInvoice = Pick<Row<'invoices'>, (typeof columns)[number]>;

export interface InvoiceEvent extends SaleEvent {
  /** Blank for what happened before an import, which is in no period. */
  readonly date: Day;
  readonly note?: Pick<Row<'credit_notes'>, 'id' | 'number' | 'subtotal_minor'>;
  readonly revenueId?: number;
  readonly useId?: number;
}

export interface InvoiceHistory {
  readonly invoice: BookedInvoice;
  readonly rates: readonly VatLine[];
  readonly steps: readonly SaleStep<InvoiceEvent>[];
}

/** In place of each invoice's own basis. One that states the option for debits keeps it. */
export type Supposed = 'receipts' | 'invoices' | undefined;

const vatLine = ['category', 'rate', 'base_minor', 'vat_minor'] as const;

interface Ids {
  execute(): Promise<{ id: number | null }[]>;
}

async function idsFrom(queries: readonly Ids[]): Promise<number[]> {
  const found = new Set<number>();
  for (const query of queries) for (const { id } of await query.execute()) if (id !== null) found.add(id);
  return [...found].sort((a, b) => a - b);
}

function adjustments({ store }: Context, period: Period): Ids[] {
  const uses = store.from('credit_uses').where(within('date', period));
  return [
    ...(['credit_notes', 'write_offs'] as const).map((table) =>
      store.from(table).select('invoice_id as id').where(within('date', period)),
    ),
    uses.select('invoice_id as id'),
    uses.select('from_invoice_id as id'),
  ];
}

/** The invoices that were credited or written off in a period, or that took or gave credit. */
export function invoicesAdjustedIn(context: Context, period: Period): Promise<number[]> {
  return idsFrom(adjustments(context, period));
}

/** The issued invoices to which anything happened in a period. Being issued counts only for those `among`. */
export function invoicesActiveIn(
  context: Context,
  period: Period,
  among: Expression<SqlBool> = sql.lit(true),
): Promise<number[]> {
  const { store } = context;
  const issued = store.from('invoices').select('id').where('stage', '!=', InvoiceStatus.draft);
  return idsFrom([
    issued.where(within('issue_date', period)).where(among),
    issued.where(within('supplied_on', period)).where('supplied_on', 'is not', null),
    store.from('revenues').select('invoice_id as id').where(within('date', period)),
    ...adjustments(context, period),
  ]);
}

async function eventsOf(
  { store }: Context,
  ids: readonly number[],
): Promise<(invoice: BookedInvoice, rates: readonly VatLine[]) => InvoiceEvent[]> {
  const byInvoice = async <T extends { invoice_id: number | null }>(query: {
    execute(): Promise<T[]>;
  }): Promise<(id: number) => readonly T[]> => {
    const groups = groupBy(await query.execute(), ({ invoice_id }) => invoice_id);
    return (id) => groups.get(id) ?? [];
  };
  const notes = store.from('credit_notes').where('invoice_id', 'in', ids);
  const credits = await byInvoice(
    notes.select(['id', 'invoice_id', 'number', 'date', 'imported', 'subtotal_minor', 'total_minor']).orderBy('id'),
  );
  const creditVat = await byInvoice(
    notes
      .innerJoin('credit_note_vat', 'credit_note_id', 'credit_notes.id')
      .select(['invoice_id', 'credit_note_id', ...vatLine]),
  );
  const moved = ['id', 'date', 'amount_minor'] as const;
  const revenues = await byInvoice(
    store
      .from('revenues')
      .select([...moved, 'invoice_id'])
      .where('invoice_id', 'in', ids)
      .orderBy('id'),
  );
  const losses = await byInvoice(
    store
      .from('write_offs')
      .select([...moved, 'invoice_id', 'kind'])
      .where('invoice_id', 'in', ids)
      .orderBy('id'),
  );
  const uses = store.from('credit_uses').select(moved).orderBy('id');
  const taken = await byInvoice(uses.select('invoice_id').where('invoice_id', 'in', ids));
  const given = await byInvoice(uses.select('from_invoice_id as invoice_id').where('from_invoice_id', 'in', ids));

  return ({ id, imported, issue_date, supplied_on, total_minor, paid_before_minor }, rates) => {
    const date = imported ? '' : issue_date;
    const writeOffs = losses(id).map(({ date, kind, amount_minor }) => ({ date, kind, minor: amount_minor }));
    const partsOfNote = (noteId: number): Minor[] =>
      partsOf(
        rates.map((rate) => {
          const own = creditVat(id).filter((line) => line.credit_note_id === noteId && isSameRate(line, rate));
          return { ...rate, base_minor: sumOf(own, 'base_minor'), vat_minor: sumOf(own, 'vat_minor') };
        }),
      );
    const events: InvoiceEvent[] = [
      { kind: 'work', date: supplied_on ?? date, minor: 0 },
      { kind: 'issue', date, minor: -total_minor },
      ...(paid_before_minor === 0 ? [] : [{ kind: 'money' as const, date: '', minor: paid_before_minor }]),
      // A loss that a payment or a credit note makes good goes first, so that both are never there at once.
      ...writeOffs.filter(({ minor }) => minor < 0),
      ...credits(id).map((note) => ({
        kind: 'credit' as const,
        date: note.imported && imported ? '' : note.date,
        minor: note.total_minor,
        parts: partsOfNote(note.id),
        note,
      })),
      ...revenues(id).map((one) => ({
        kind: 'money' as const,
        date: one.date,
        minor: one.amount_minor,
        revenueId: one.id,
      })),
      ...taken(id).map((use) => ({ kind: 'money' as const, date: use.date, minor: use.amount_minor, useId: use.id })),
      ...given(id).map((use) => ({ kind: 'money' as const, date: use.date, minor: -use.amount_minor, useId: use.id })),
      ...writeOffs.filter(({ minor }) => minor >= 0),
    ];
    return events.sort(byDate);
  };
}

/** A few hundred at a time, so that memory does not grow with the books. Each has its steps up to `end`. */
export async function* invoiceHistories(
  context: Context,
  home: Home,
  ids: readonly number[],
  end: Day,
  supposed?: Supposed,
): AsyncGenerator<InvoiceHistory[]> {
  const { store } = context;
  for (const some of inBatches(ids)) {
    const invoices = await store.from('invoices').select(columns).where('id', 'in', some).orderBy('id').execute();
    const vat = store
      .from('invoice_vat')
      .select(['invoice_id', ...vatLine])
      .where('invoice_id', 'in', some)
      .orderBy('id');
    const ratesOf = groupBy(await vat.execute(), ({ invoice_id }) => invoice_id);
    const events = await eventsOf(context, some);
    yield invoices.map((invoice) => {
      const rates = ratesOf.get(invoice.id) ?? [];
      const isOnDebits = supposed
        ? supposed === 'invoices' || invoice.vat_on_debits_terms !== ''
        : invoice.vat_on_debits === 1;
      const nature = { isOnDebits, isDeposit: invoice.kind === 'deposit', isGoods: invoice.supply === 'goods' };
      const sale: Sale = {
        parts: partsOf(rates),
        timings: rates.map(({ category }) => timingOf(category, nature)),
        convert: (parts) => (invoice.currency_id === home.id ? parts : convertParts(home, parts, invoice)),
      };
      return {
        invoice,
        rates,
        steps: saleSteps(
          sale,
          events(invoice, rates).filter(({ date }) => date <= end),
        ),
      };
    });
  }
}
