import type { Posting } from '../../../domain/books/journal.ts';
import { journals } from '../../../domain/books/journal.ts';
import { addDays } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { sum, sumOf } from '../../../domain/money.ts';
import type { BillStep } from '../../../domain/purchases/bill-steps.ts';
import type { Context } from '../../core/context.ts';
import type { BillHistory } from '../../purchases/bills/history.ts';
import { billHistories } from '../../purchases/bills/history.ts';
import type { Settled } from '../../purchases/bills/settlement.ts';
import type { Chart } from './chart.ts';
import type { Book, Draft } from './draft.ts';

function owedPosting(chart: Chart, { bill, worth }: BillHistory, fromMinor: Minor, byMinor: Minor): Posting {
  return {
    account: chart.accounts.suppliers,
    auxiliary: chart.customer(bill.supplier_id),
    amountMinor: worth(fromMinor) - worth(fromMinor + byMinor),
    foreign: chart.foreign(-byMinor, bill.currency_id),
    item: `F${bill.id}`,
  };
}

function waitingOf({ vatMinor }: BillHistory, { by, deducts }: BillStep<Settled>): Minor {
  return (by ? 0 : vatMinor) - deducts(vatMinor);
}

function draftOf(chart: Chart, history: BillHistory, step: BillStep<Settled>, owedMinor: Minor): Draft {
  const { accounts } = chart;
  const { bill, vatMinor, reverse } = history;
  const { date, by } = step;
  const [own, name] = [owedPosting(chart, history, owedMinor, step.owedMinor), chart.contactName(bill.supplier_id)];
  const deductible = chart.deductible(bill.category_id);
  const vat = [
    { account: deductible, amountMinor: step.deducts(vatMinor) },
    { account: accounts.vatToDeduct, amountMinor: waitingOf(history, step) },
  ];
  const heading = { date, piece: bill.number, postings: [own, ...vat] };
  if (by?.payment)
    return {
      ...heading,
      journal: `payment ${by.payment.id}`,
      label: `${by.minor > 0 ? 'Règlement' : 'Remboursement'} ${name}`,
    };
  if (by) return { ...heading, journal: journals.sundry, label: `Imputation ${name}`, pair: `offset ${by.offset?.id}` };
  const charge = chart.category(
    bill.category_id,
    chart.isSupplier(bill.supplier_id) && !bill.goods ? accounts.subcontracting : accounts.purchases,
  );
  const charged = sumOf(reverse, 'vatMinor');
  return {
    ...heading,
    journal: journals.purchases,
    label: `${bill.kind === 'credit' ? 'Avoir' : 'Facture'} ${name}`,
    sources: [{ noun: 'bill', id: bill.id }],
    postings: [
      { account: charge, amountMinor: -own.amountMinor - vatMinor },
      ...vat,
      { account: deductible, amountMinor: charged },
      { account: accounts.vatReverse, amountMinor: -charged },
      own,
    ],
  };
}

/** Bills, their payments and the credit notes set against them. VAT waits on its own account until it is deductible. */
export function supplierBook(context: Context, chart: Chart): Book {
  return {
    async opening({ start }) {
      const histories = await billHistories(context, { start, end: addDays(start, -1) });
      const waiting = sum(histories.flatMap((history) => history.steps.map((step) => waitingOf(history, step))));
      return [
        ...histories.map((history) => ({
          ...owedPosting(chart, history, 0, sumOf(history.steps, 'owedMinor')),
          piece: history.bill.number,
        })),
        { account: chart.accounts.vatToDeduct, amountMinor: waiting },
      ];
    },
    drafts: async (period) =>
      (await billHistories(context, period)).flatMap((history) =>
        history.steps.flatMap((step, index) =>
          step.date < period.start
            ? []
            : draftOf(chart, history, step, sumOf(history.steps.slice(0, index), 'owedMinor')),
        ),
      ),
  };
}
