import type { CustomerReminder } from '../../api/areas/sales/customer-accounts.ts';
import { refused } from '../../domain/problem.ts';
import { reminderSteps } from '../../domain/sales/reminder-steps.ts';
import { commonText } from '../../i18n/core/common.ts';
import { mailText } from '../../i18n/mail/mail.ts';
import { customerReminderText as words } from '../../i18n/sales/customer-reminders.ts';
import { verbatim } from '../../i18n/text.ts';
import { type Choice, cell } from '../core/cell.ts';
import type { Field, Services } from '../core/field.ts';
import type { Action, Addressee, Column, Stored } from '../core/resource.ts';

const steps: readonly Choice[] = reminderSteps.map((step) => ({
  value: step,
  name: String(step),
  label: words.steps[step],
}));

export const firmnessFields: readonly Field[] = [
  { name: 'step', label: words.step, kind: 'choice', choices: steps, hint: words.stepHint },
  { name: 'interest', label: words.rate, kind: 'decimal', hint: words.rateHint, percent: {} },
];

export function addresseeOf({ customer, totals }: CustomerReminder): Addressee {
  return {
    customer,
    desk: 'billing',
    amounts: totals.map(({ amountDue, currency }) => cell.money(amountDue, currency)),
  };
}

async function dueAddressee({ id }: Stored, { client }: Services): Promise<Addressee> {
  const {
    rows: [due],
    notices = [],
  } = await client.call('customerAccounts.dueReminders', { customer: id });
  if (!due) throw refused('nothing-due', notices[0] ? verbatim(notices[0].message) : words.noneDue);
  return addresseeOf(due);
}

export const remindCustomerAction: Action<Stored> = {
  name: 'remind',
  key: '!',
  label: words.remind,
  endpoint: 'customerAccounts.remind',
  fields: firmnessFields,
  confirm: words.confirm,
  addressee: dueAddressee,
  done: words.reminded,
  answers: 'record',
  example: 'customer remind lumen',
};

/** What one reminder claims in one currency. */
export type ReminderRow = CustomerReminder & CustomerReminder['totals'][number];

export function reminderRows(reminders: readonly CustomerReminder[]): ReminderRow[] {
  return reminders.flatMap((reminder) =>
    reminder.totals.map((total) => ({
      ...reminder,
      ...total,
      invoices: reminder.invoices.filter(({ currency }) => currency.value === total.currency.value),
    })),
  );
}

export function numbersOf({ invoices }: CustomerReminder): string {
  return invoices.map(({ invoiceNumber }) => invoiceNumber).join(', ');
}

/** A person sees the interest and the fees only where they are claimed. */
export function reminderColumns(claimsInterest: boolean): Column<ReminderRow>[] {
  const priority = claimsInterest ? 1 : 'pipe';
  return [
    { key: 'uid', label: commonText.uid, priority: 'pipe', cell: (row) => String(row.customer.value) },
    { key: 'customer', label: commonText.customer, priority: 1, cell: (row) => cell.option(row.customer) },
    { key: 'email', label: commonText.email, priority: 4, cell: (row) => row.email },
    { key: 'step', label: words.step, priority: 1, cell: (row) => cell.choice(steps, row.step) },
    { key: 'invoices', label: words.invoices, priority: 2, cell: numbersOf },
    { key: 'amountDue', label: words.overdue, priority: 1, cell: (row) => cell.money(row.amountDue, row.currency) },
    { key: 'interest', label: words.interest, priority, cell: (row) => cell.money(row.interest, row.currency) },
    { key: 'fee', label: words.fees, priority, cell: (row) => cell.money(row.fee, row.currency) },
    { key: 'currency', label: commonText.currency, priority: 'pipe', cell: (row) => cell.option(row.currency) },
    { key: 'lastReminder', label: mailText.lastReminder, priority: 3, cell: (row) => cell.day(row.lastReminder) },
  ];
}
