import type { HandlerOf, Handlers } from '../../core/handler.ts';
import { byLabel, listPage, whereGiven } from '../../core/listing.ts';
import { filterId, find } from '../../core/lookup.ts';
import { contactFilter } from '../../reference/choices.ts';
import { printableCreditNote } from './document.ts';
import { issueCreditNote } from './issue.ts';
import { presentCreditNote, presentCreditNoteRow } from './present.ts';

/** Its call is among the corrections, as its route starts from an invoice. */
export const credit: HandlerOf<'corrections.credit'> = async (context, { id, ...fields }) =>
  presentCreditNote(context, await issueCreditNote(context, await find(context, 'invoices', id), fields));

export const handlers: Handlers<'creditNotes'> = {
  list: async (context, input) =>
    listPage(context, input, {
      table: 'credit_notes',
      query: whereGiven(context.store.from('credit_notes'), {
        invoice_id: await filterId(context, 'invoices', input.invoice, 'invoice'),
        customer_id: await contactFilter(context, 'customer', input.customer),
      }),
      sorts: {
        id: 'id',
        number: 'number',
        date: 'date',
        total: 'home_total_minor',
        invoice: byLabel('credit_notes.invoice_id', 'invoices'),
        customer: byLabel('credit_notes.customer_id', 'contacts'),
      },
      searches: { invoice_id: 'invoices', customer_id: 'contacts' },
      ranges: { date: 'date', amount: { minor: 'total_minor', currency: 'currency_id' } },
      present: presentCreditNoteRow,
    }),
  get: async (context, { id }) => presentCreditNote(context, await find(context, 'credit_notes', id)),
  export: printableCreditNote.export,
};
