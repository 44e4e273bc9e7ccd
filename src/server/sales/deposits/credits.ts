import { isSameRate } from '../../../domain/documents/vat.ts';
import { refused } from '../../../domain/problem.ts';
import type { RateAmounts } from '../../../domain/sales/credit-notes.ts';
import { drawFrom, totalAt, totalOf } from '../../../domain/sales/deposits.ts';
import { depositRuleText } from '../../../i18n/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import type { LineColumns } from '../../documents/line-columns.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import { isDraft, leftOf, readDeposit } from '../../work/agreements/deposits.ts';
import type { Uncredited } from '../credit-notes/creditable.ts';
import { deductedBy, deductionLine } from './lines.ts';

/** The lines by which a credit note gives back what its invoice deducted, to the latest deposit first. */
export function givenBackLines(
  { lines, creditedLines, currency }: Uncredited,
  shares: readonly RateAmounts[],
): LineColumns[] {
  const held = lines.flatMap((line) => {
    const { deposit_id: depositId, name, category, rate } = line;
    if (depositId === null) return [];
    const back = creditedLines.filter((other) => other.deposit_id === depositId && isSameRate(other, line));
    return { depositId, name, category, rate, minor: deductedBy([line]) - deductedBy(back) };
  });
  return shares
    .flatMap((share) => drawFrom(held.filter((one) => isSameRate(one, share)).reverse(), share.deductedMinor).reverse())
    .map((part) => deductionLine(part, lines, currency.decimals));
}

/** What issued invoices have deducted of a deposit cannot be credited. Drafts give way. */
export async function checkNotDeducted(
  context: Context,
  { invoice, currency }: Uncredited,
  shares: readonly RateAmounts[],
): Promise<void> {
  if (invoice.kind !== 'deposit') return;
  const deposit = await readDeposit(context, invoice);
  const left = leftOf(deposit, (other) => !isDraft(other));
  if (shares.every((share) => share.baseMinor <= totalAt(share, left))) return;
  const holders = deposit.deductions.filter(({ invoice: other }) => !isDraft(other) && other.deducted_minor > 0);
  throw refused(
    'deposit-deducted',
    depositRuleText.deducted({
      number: invoice.number,
      invoices: [...new Set(holders.map((holder) => holder.invoice.number))].join(', '),
      left: showAmount(totalOf(left), currency),
    }),
  );
}
