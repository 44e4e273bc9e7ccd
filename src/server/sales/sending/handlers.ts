import type { Parsed } from '../../../api/index.ts';
import { kindOfTemplate } from '../../../domain/mail/mail-kinds.ts';
import { invalidField } from '../../../domain/problem.ts';
import { queueText } from '../../../i18n/mail/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers, Staged } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { customerAddress } from '../../mail/queue/addressees.ts';
import { deliver } from '../../mail/queue/queue.ts';
import { contactsOfKind } from '../../reference/choices.ts';
import type { RecordTable, Row } from '../../tables.ts';
import { presentAgreement } from '../../work/agreements/present.ts';
import { queueTimesheetMail } from '../../work/timesheets/letter.ts';
import { presentTimesheet } from '../../work/timesheets/present.ts';
import { findTimesheet } from '../../work/timesheets/visibility.ts';
import { queueCreditNoteMail } from '../credit-notes/letter.ts';
import { presentCreditNote } from '../credit-notes/present.ts';
import { queueInvoiceMail } from '../invoices/letter.ts';
import { presentInvoice } from '../invoices/present.ts';
import { queueQuoteMail } from '../quotes/letter.ts';
import { listDueReminders } from '../reminders/due.ts';
import { queuePaymentReminder } from '../reminders/letter.ts';

interface Sending<T extends RecordTable, In, Out> {
  readonly table: T;
  find(context: Context, key: string): Promise<Row<T> & { id: number }>;
  queue(context: Context, row: Row<T>, input: In): Promise<number | undefined>;
  present(context: Context, row: Row<T>): Promise<Out>;
}

/** Changes the record and queues its mail in one transaction, delivers, and answers the record as it then is. */
function sending<T extends RecordTable, In extends { id: string }, Out>(how: Sending<T, In, Out>): Staged<In, Out> {
  return {
    staged: async (steps, input) => {
      const { id, mailIds } = await steps.commit(async (context) => {
        const row = await how.find(context, input.id);
        const mailId = await how.queue(context, row, input);
        return { id: row.id, mailIds: mailId === undefined ? [] : [mailId] };
      });
      await deliver(steps, mailIds);
      return steps.read(async (context) => how.present(context, await context.store.get(how.table, id)));
    },
  };
}

async function reminderTemplate(context: Context, key: string | undefined): Promise<string | undefined> {
  if (key === undefined) return undefined;
  const { name } = await find(context, 'email_templates', key, { field: 'template' });
  if (kindOfTemplate(name) !== 'payment-reminder') throw invalidField('template', queueText.notReminder({ name }));
  return name;
}

const ofInvoice = {
  table: 'invoices',
  find: (context: Context, key: string) => find(context, 'invoices', key),
  present: presentInvoice,
} as const;

export const handlers: Handlers<'sending'> = {
  invoice: sending({
    ...ofInvoice,
    queue: (context, invoice, { strict }: Parsed<'sending.invoice'>) => queueInvoiceMail(context, invoice, strict),
  }),
  creditNote: sending({
    table: 'credit_notes',
    find: (context, key) => find(context, 'credit_notes', key),
    queue: queueCreditNoteMail,
    present: presentCreditNote,
  }),
  quote: sending({
    table: 'agreements',
    find: (context, key) => find(context, 'agreements', key),
    queue: queueQuoteMail,
    present: presentAgreement,
  }),
  timesheet: sending({
    table: 'timesheets',
    find: findTimesheet,
    queue: queueTimesheetMail,
    present: presentTimesheet,
  }),
  reminder: sending({
    ...ofInvoice,
    queue: async (context, invoice, { template }: { id: string; template?: string | undefined }) =>
      queuePaymentReminder(context, invoice, await reminderTemplate(context, template)),
  }),
  addresses: async (context, { id, desk }) => {
    const customer = await find(context, 'contacts', id, contactsOfKind('customer'));
    return { to: await customerAddress(context, customer.id, desk) };
  },
  dueReminders: listDueReminders,
};
