import { refused } from '../../../domain/problem.ts';
import { revenueRuleText } from '../../../i18n/sales/revenue-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { settleWithoutExcessLoss } from '../corrections/write-offs.ts';
import { usedProblem } from '../credit/uses.ts';

/** Settles an invoice whose payments changed. Money that was passed on to another invoice, or refunded, must still be there. */
export async function resettle(context: Context, invoiceId: number, date = context.today): Promise<Row<'invoices'>> {
  const invoice = await settleWithoutExcessLoss(context, invoiceId, date);
  const used =
    invoice.due_minor > 0 &&
    (await usedProblem(context, await context.store.parts('credit_uses', 'from_invoice_id', invoiceId)));
  if (used) throw used;
  if (invoice.paid_minor < 0) throw refused('refunded', revenueRuleText.paymentRefunded({ number: invoice.number }));
  return invoice;
}
