import type { CustomerReminder } from '../../../api/areas/sales/customer-accounts.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { daysBetween } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { spellAddresses } from '../../../domain/mail/address-lists.ts';
import { toMajor } from '../../../domain/money.ts';
import { type NextReminder, nextReminder } from '../../../domain/sales/reminder-steps.ts';
import { customerReminderText as words } from '../../../i18n/sales/customer-reminders.ts';
import type { Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { toOption } from '../../core/record-options.ts';
import { addressesOf, customerAddress } from '../../mail/queue/addressees.ts';
import { deliver } from '../../mail/queue/queue.ts';
import { contactsOfKind } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';
import { noteCredit } from '../credit/available.ts';
import { isOverdue } from '../invoices/list.ts';
import { type Claim, type Claimed, claimsOn, overdueInvoicesOf, totalsOf } from './claims.ts';
import { passOverIfCovered } from './covered.ts';
import { queueCustomerReminder } from './customer-letter.ts';
import { pastReminders } from './history.ts';

type Firmness = Omit<Parsed<'customerAccounts.remind'>, 'id'>;

interface Plan extends NextReminder {
  readonly customer: Row<'contacts'>;
  readonly claims: readonly Claim[];
}

async function planFor(context: Context, customer: Row<'contacts'>, { step, interest }: Firmness): Promise<Plan> {
  const invoices = await overdueInvoicesOf(context, customer.id);
  const terms = { today: context.today, intervalDays: context.company.reminder_days, forced: step ?? undefined };
  const next = nextReminder(await pastReminders(context, invoices), terms);
  return { ...next, customer, claims: await claimsOn(context, invoices, interest) };
}

function whyNot({ customer: { name }, claims, last, notBefore }: Plan): Text | undefined {
  if (claims.length === 0) return words.nothingOverdue({ name });
  return last && notBefore ? words.remindedLately({ name, last, next: notBefore }) : undefined;
}

/** Once for each currency, naming the invoice that is longest overdue. */
async function noteCredits(context: Context, { claims }: Plan): Promise<void> {
  for (const [{ invoice }] of groupBy(claims, ({ currency }) => currency.id).values())
    await noteCredit(context, invoice);
}

function present({ today }: Context, { customer, claims, step, last }: Plan): CustomerReminder {
  const amounts = ({ currency, dueMinor, interestMinor, feeMinor }: Claimed): CustomerReminder['totals'][number] => ({
    currency: toOption('currencies', currency),
    amountDue: toMajor(dueMinor, currency.decimals),
    interest: toMajor(interestMinor, currency.decimals),
    fee: toMajor(feeMinor, currency.decimals),
  });
  return {
    id: customer.id,
    customer: toOption('contacts', customer),
    email: spellAddresses(addressesOf(customer)),
    step,
    lastReminder: last,
    invoices: claims.map(({ invoice: { id, number, due_date }, ...claimed }) => ({
      id,
      invoiceNumber: number,
      duedate: due_date,
      daysLate: daysBetween(due_date, today),
      ...amounts(claimed),
    })),
    totals: totalsOf(claims).map(amounts),
  };
}

async function dueReminders(
  context: Context,
  { customer: key, ...firmness }: Parsed<'customerAccounts.dueReminders'>,
): Promise<Output<'customerAccounts.dueReminders'>> {
  const { store, today } = context;
  const late = store.from('invoices').select('customer_id').where(isOverdue(today));
  const customers =
    key === undefined
      ? await store.from('contacts').selectAll().where('id', 'in', late).orderBy('search').orderBy('id').execute()
      : [await find(context, 'contacts', key, { ...contactsOfKind('customer'), field: 'customer' })];
  const rows: CustomerReminder[] = [];
  for (const customer of customers) {
    const plan = await planFor(context, customer, firmness);
    const reason = whyNot(plan);
    const overdue = plan.claims.map(({ invoice }) => invoice);
    if (reason) {
      if (key !== undefined) context.notify('unchanged', reason);
    } else if (key !== undefined || !(await passOverIfCovered(context, customer.id, overdue))) {
      await noteCredits(context, plan);
      rows.push(present(context, plan));
    }
  }
  return { rows };
}

async function queue(
  context: Context,
  { id, ...firmness }: Parsed<'customerAccounts.remind'>,
): Promise<{ reminder: CustomerReminder; mailIds: number[] }> {
  const plan = await planFor(context, await find(context, 'contacts', id, contactsOfKind('customer')), firmness);
  const { customer, claims, step } = plan;
  const reminder = present(context, plan);
  const reason = whyNot(plan);
  if (reason) {
    context.notify('unchanged', reason);
    return { reminder, mailIds: [] };
  }
  const recipient = await customerAddress(context, customer.id);
  await noteCredits(context, plan);
  const invoiceIds = claims.map(({ invoice }) => invoice.id);
  const order = { step, isForced: Boolean(firmness.step), rate: firmness.interest ?? null, invoiceIds };
  return { reminder, mailIds: [await queueCustomerReminder(context, customer, order, recipient)] };
}

export const reminderHandlers: Pick<Handlers<'customerAccounts'>, 'dueReminders' | 'remind'> = {
  dueReminders,
  remind: {
    staged: async (steps, input) => {
      const { reminder, mailIds } = await steps.commit((context) => queue(context, input));
      await deliver(steps, mailIds);
      return { ...reminder, sent: mailIds.length > 0 };
    },
  },
};
