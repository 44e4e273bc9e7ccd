import { ratesAmong, totalAt } from '../../../domain/sales/deposits.ts';
import { depositRuleText } from '../../../i18n/sales/deposits.ts';
import type { Context } from '../../core/context.ts';
import { linesOf } from '../../documents/storage.ts';
import { deductedBy } from '../../sales/deposits/lines.ts';
import type { Row } from '../../tables.ts';
import { isDraft, leftOf, readDeposit } from '../../work/agreements/deposits.ts';
import { columnsAgainst, type Figures } from './figures.ts';

type Invoice = Row<'invoices'>;

/** At none of its rates is a deposit deducted beyond what it comes to. */
async function overdrawnFigures(context: Context, invoice: Invoice): Promise<Figures> {
  const left = leftOf(await readDeposit(context, invoice), () => true);
  return ratesAmong(left)
    .map((rated) => totalAt(rated, left))
    .flatMap((minor) => (minor < 0 ? [['left.deducted_minor', minor, 0] as const] : []));
}

/** An invoice deducts only its own agreement's issued deposits, and holds what its credit notes did not give back. */
export async function depositFigures(
  context: Context,
  invoice: Invoice,
  lines: readonly Row<'invoice_lines'>[],
  notes: readonly Row<'credit_notes'>[],
): Promise<Figures> {
  const figures: Figures[number][] = [];
  for (const [index, { deposit_id }] of lines.entries()) {
    const deposit = deposit_id === null ? undefined : await context.store.get('invoices', deposit_id);
    if (deposit && (deposit.kind !== 'deposit' || isDraft(deposit) || deposit.agreement_id !== invoice.agreement_id))
      figures.push([`invoice_lines[${index + 1}].deposit_id`, deposit_id, depositRuleText.ownDeposit]);
  }
  const givingBack = deductedBy(lines) === 0 ? [] : notes;
  const credited = await Promise.all(givingBack.map(({ id }) => linesOf(context, 'credit-note', id)));
  return [
    ...figures,
    ...columnsAgainst(invoice, { deducted_minor: deductedBy(lines) - deductedBy(credited.flat()) }),
    ...(invoice.kind === 'deposit' ? await overdrawnFigures(context, invoice) : []),
  ];
}
