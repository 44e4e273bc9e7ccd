import type { LedgerAccount, Posting } from '../../../domain/books/journal.ts';
import { usualAccounts } from '../../../domain/books/journal.ts';
import type { Period } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { sum } from '../../../domain/money.ts';
import type { BillStep } from '../../../domain/purchases/bill-steps.ts';
import type { Context } from '../../core/context.ts';
import type { BillHistory } from '../../purchases/bills/history.ts';
import { billHistories } from '../../purchases/bills/history.ts';
import type { Settled } from '../../purchases/bills/settlement.ts';
import type { Chart } from './chart.ts';
import type { AccountEvent, OpenItem } from './invoice-events.ts';
import type { Book } from './open-items.ts';
import { itemBook } from './open-items.ts';

function eventOf(
  chart: Chart,
  history: BillHistory,
  { date, by, owedMinor, deducts }: BillStep<Settled>,
  usual: LedgerAccount,
): AccountEvent {
  const { bill, vatMinor } = history;
  const name = chart.contactName(bill.supplier_id);
  const heading = { date, piece: bill.number, owedMinor: -owedMinor };
  const deducted = { account: usualAccounts.vatDeductible, amountMinor: deducts(vatMinor) };
  const waiting = (amountMinor: Minor): Posting => ({
    account: usualAccounts.vatToDeduct,
    amountMinor: amountMinor - deducted.amountMinor,
  });
  if (!by)
    return {
      ...heading,
      journal: 'AC',
      label: `${bill.kind === 'credit' ? 'Avoir' : 'Facture'} ${name}`,
      counterpart: (home) => [
        { account: chart.category(bill.category_id, usual), amountMinor: -home - vatMinor },
        waiting(vatMinor),
        deducted,
      ],
    };
  const { payment, offset } = by;
  if (!payment)
    return {
      ...heading,
      journal: 'OD',
      label: `Imputation ${name}`,
      useId: offset?.id,
      counterpart: () => [deducted, waiting(0)],
    };
  return {
    ...heading,
    journal: 'BQ',
    label: `${payment.amount_minor > 0 ? 'Règlement' : 'Remboursement'} ${name}`,
    counterpart: () => [
      deducted,
      chart.bankPosting(payment.account_id, -payment.account_minor, -payment.home_minor),
      waiting(0),
    ],
  };
}

/** Bills, their payments and the credit notes set against them. VAT waits on its own account until it is deductible. */
export async function supplierBook(context: Context, chart: Chart, year: Period): Promise<Book> {
  const histories = await billHistories(context, year);
  const items = histories.map(async (history): Promise<OpenItem> => {
    const { bill, steps, worth } = history;
    const isSupplier = (await context.store.get('contacts', bill.supplier_id)).kind === 'supplier';
    const usual = isSupplier ? usualAccounts.subcontracting : usualAccounts.purchases;
    return {
      ...{ account: usualAccounts.suppliers, contactId: bill.supplier_id, currency_id: bill.currency_id, worth },
      piece: bill.number,
      // An invoice's letters hold no digit.
      letters: `F${bill.id}`,
      events: steps.map((step) => eventOf(chart, history, step, usual)),
    };
  });
  const waitingMinor = sum(
    histories.flatMap(({ steps, vatMinor }) =>
      steps.filter(({ date }) => date < year.start).map(({ by, deducts }) => (by ? 0 : vatMinor) - deducts(vatMinor)),
    ),
  );
  const { opening, entries } = itemBook(chart, await Promise.all(items), year);
  return { entries, opening: [...opening, { account: usualAccounts.vatToDeduct, amountMinor: waitingMinor }] };
}
