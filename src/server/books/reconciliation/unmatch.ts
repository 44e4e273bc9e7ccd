import { refused } from '../../../domain/problem.ts';
import { paymentAreas } from '../../../domain/purchases/payments.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import { demandPermission } from '../../core/staging.ts';
import { isIncomeRow } from '../../purchases/payments/income.ts';
import { deletePayment } from '../../purchases/payments/save.ts';
import { deleteRevenue } from '../../sales/revenues/save.ts';
import type { Row } from '../../tables.ts';
import { type Line, type Link, linksOf, partnerOf } from './links.ts';
import { setCancelled } from './reversals.ts';

/** Deletes the revenue or the payment that a transaction stands for. */
export async function deleteMovement(
  context: Context,
  { id, revenue_id, payment_id }: Row<'transactions'>,
): Promise<void> {
  const { store } = context;
  if (revenue_id !== null) {
    await demandPermission(context, 'revenues.delete');
    await deleteRevenue(context, await store.get('revenues', revenue_id));
  } else if (payment_id !== null) {
    const payment = await store.get('payments', payment_id);
    const area = (await isIncomeRow(context, payment)) ? 'otherIncome' : paymentAreas[payment.kind];
    await demandPermission(context, `${area}.delete`);
    await deletePayment(context, payment);
  } else throw refused('transfer', reconciliationRuleText.isTransfer({ id }));
}

/** A movement that has been edited since the match booked it holds someone's work, such as a receipt. It stays. */
async function removeBooked(context: Context, link: Link): Promise<void> {
  const { store } = context;
  const { revenue_id, payment_id, description } = link;
  const revenue = revenue_id === null ? undefined : await store.get('revenues', revenue_id);
  const payment = payment_id === null ? undefined : await store.get('payments', payment_id);
  if ((revenue ?? payment)?.version === 1) await deleteMovement(context, link);
  else context.notify('kept-edited', reconciliationRuleText.keptEdited({ name: description }));
}

/** Frees a line, and deletes what its match booked. What the match only found stays. */
export async function unmatchLine(context: Context, line: Line): Promise<void> {
  if (line.cancelled) {
    const partner = await partnerOf(context, line);
    return setCancelled(context, partner ? [line, partner] : [line], 0);
  }
  const links = await linksOf(context, line);
  if (links.length === 0) context.notify('unchanged', reconciliationRuleText.notMatched({ id: line.id }));
  await context.store.replaceParts('statement_matches', ['line_id', 'statement_lines', line], []);
  for (const link of links.filter(({ origin }) => origin !== 'linked')) await removeBooked(context, link);
}
