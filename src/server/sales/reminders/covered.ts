import { groupBy } from '../../../domain/group-by.ts';
import { sumOf } from '../../../domain/money.ts';
import { customerReminderText } from '../../../i18n/sales/customer-reminders.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { creditIn, creditsOf } from '../credit/available.ts';

/** Whether a customer's credit covers these invoices in each currency. If so, it says how to use it. */
export async function passOverIfCovered(
  context: Context,
  customerId: number,
  overdue: readonly Row<'invoices'>[],
): Promise<boolean> {
  const credits = await creditsOf(context, customerId);
  const isCovered = [...groupBy(overdue, ({ currency_id }) => currency_id)].every(
    ([id, own]) => creditIn(credits, id) >= sumOf(own, 'due_minor'),
  );
  if (!isCovered) return false;
  const { name } = await context.store.get('contacts', customerId);
  const numbers = overdue.map(({ number }) => number).join(' ');
  context.notify('covered-by-credit', customerReminderText.covered({ name, numbers }));
  return true;
}
