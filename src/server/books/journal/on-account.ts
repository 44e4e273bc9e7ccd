import type { Posting } from '../../../domain/books/journal.ts';
import { journals } from '../../../domain/books/journal.ts';
import type { Day } from '../../../domain/calendar.ts';
import { isWithin } from '../../../domain/calendar.ts';
import { sumOf } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import type { AccountStep } from '../history/on-account.ts';
import { accountHistories } from '../history/on-account.ts';
import type { Chart } from './chart.ts';
import type { Book, Draft } from './draft.ts';

function postingsOf(
  chart: Chart,
  { id, customer_id, currency_id }: Row<'revenues'>,
  steps: readonly AccountStep[],
): [Posting, Posting] {
  const own: Posting = {
    account: chart.accounts.customers,
    auxiliary: chart.customer(customer_id),
    amountMinor: -sumOf(steps, 'homeMinor'),
    foreign: chart.foreign(-sumOf(steps, 'minor'), currency_id),
    item: `A${id}`,
  };
  return [own, { account: chart.accounts.vatToCollect, amountMinor: sumOf(steps, 'vatMinor') }];
}

/** Money on account. Its VAT is due at once, against that of the invoices to come. */
export async function onAccountBook(context: Context, chart: Chart, end: Day): Promise<Book> {
  const histories = await accountHistories(context, end);
  return {
    opening: async ({ start }) =>
      histories.flatMap(({ receipt, steps }) =>
        postingsOf(
          chart,
          receipt,
          steps.filter(({ date }) => date < start),
        ).map((posting) => ({ ...posting, piece: `AVC-${receipt.id}` })),
      ),
    drafts: async (period) =>
      histories.flatMap(({ receipt, steps }) =>
        steps
          .filter(({ date }) => isWithin(date, period))
          .map(
            (step): Draft => ({
              journal: step.revenueId ? `revenue ${step.revenueId}` : journals.sundry,
              pair: step.use && `use ${step.use.id}`,
              date: step.date,
              piece: `AVC-${receipt.id}`,
              label: `${step.minor > 0 ? 'Avance' : 'Remboursement'} ${chart.contactName(receipt.customer_id)}`,
              postings: [
                ...postingsOf(chart, receipt, [step]),
                { account: chart.vat(receipt.tax_id), amountMinor: -step.vatMinor },
              ],
            }),
          ),
      ),
  };
}
