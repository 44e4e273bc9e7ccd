import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import { demandPermission } from '../../core/staging.ts';
import { deletePayment } from '../../purchases/payments/save.ts';
import { deleteRevenue } from '../../sales/revenues/save.ts';
import { type Line, type Link, linksOf } from './links.ts';

/** A movement that has been edited since the match booked it holds someone's work, such as a receipt. It stays. */
async function removeBooked(context: Context, { revenue_id, payment_id, description }: Link): Promise<void> {
  const { store } = context;
  const revenue = revenue_id === null ? undefined : await store.get('revenues', revenue_id);
  const payment = payment_id === null ? undefined : await store.get('payments', payment_id);
  if ((revenue ?? payment)?.version !== 1) {
    context.notify('kept-edited', reconciliationRuleText.keptEdited({ name: description }));
    return;
  }
  await demandPermission(context, revenue ? 'revenues.delete' : 'expenses.delete');
  if (revenue) await deleteRevenue(context, revenue);
  if (payment) await deletePayment(context, payment);
}

/** Frees a line, and deletes what its match booked. What the match only found stays. */
export async function unmatchLine(context: Context, line: Line): Promise<void> {
  const links = await linksOf(context, line);
  if (links.length === 0) context.notify('unchanged', reconciliationRuleText.notMatched({ id: line.id }));
  await context.store.replaceParts('statement_matches', ['line_id', 'statement_lines', line], []);
  for (const link of links.filter(({ origin }) => origin !== 'linked')) await removeBooked(context, link);
}
