import type { Day } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { PastReminder, ReminderStep } from '../../../domain/sales/reminder-steps.ts';
import type { InvoiceEvent } from '../../../i18n/sales/invoice-history.ts';
import type { Context } from '../../core/context.ts';

/** The reminder of a single invoice counts as a first step. */
export const eventOfStep = {
  1: 'reminded',
  2: 'reminded-firmly',
  3: 'formal-notice',
} as const satisfies Record<ReminderStep, InvoiceEvent>;

const stepOfEvent: Partial<Record<InvoiceEvent, ReminderStep>> = {
  reminded: 1,
  'reminded-firmly': 2,
  'formal-notice': 3,
};

/** A reminder that failed does not use the interval up. One that may have been delivered, and was left at that, does. */
export const reminderEvents = [...Object.values(eventOfStep), 'reminder-unconfirmed'] as const;

/** After one of these, the reminder of a single invoice would be a softer one. */
export const firmEvents = [eventOfStep[2], eventOfStep[3]] as const;

export async function lastReminder({ store }: Context, invoice: { id: number }): Promise<Day | undefined> {
  const reminders = store
    .from('invoice_events')
    .where('invoice_id', '=', invoice.id)
    .where('event', 'in', reminderEvents);
  return (await reminders.select('date').orderBy('date', 'desc').limit(1).executeTakeFirst())?.date;
}

export async function wasChasedFirmly(context: Context, invoice: { id: number }): Promise<boolean> {
  return (await pastReminders(context, [invoice])).flat().some(({ step }) => (step ?? 1) > 1);
}

/** The reminders of each of these invoices that has had any, oldest first. */
export async function pastReminders(
  { store }: Context,
  invoices: readonly { id: number }[],
): Promise<PastReminder[][]> {
  if (invoices.length === 0) return [];
  const events = await store
    .from('invoice_events')
    .select(['invoice_id', 'date', 'event'])
    .where(
      'invoice_id',
      'in',
      invoices.map(({ id }) => id),
    )
    .where('event', 'in', reminderEvents)
    .orderBy('id')
    .execute();
  return [...groupBy(events, ({ invoice_id }) => invoice_id).values()].map((own) =>
    own.map(({ date, event }) => ({ date, step: stepOfEvent[event] ?? null })),
  );
}
