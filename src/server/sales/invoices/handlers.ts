import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { invoiceText } from '../../../i18n/sales/invoices.ts';
import type { Handlers } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { findToUpdate } from '../../core/records.ts';
import { noteCredit } from '../credit/available.ts';
import { printableInvoice } from './document.ts';
import { deleteDraft, saveDraft } from './drafts.ts';
import { makeFinal } from './issue.ts';
import { invoiceOptions, listInvoices } from './list.ts';
import { presentInvoice } from './present.ts';
import { markPaid } from './settlement.ts';

export const handlers: Handlers<'invoices'> = {
  list: listInvoices,
  get: async (context, { id }) => presentInvoice(context, await find(context, 'invoices', id)),
  create: async (context, input) => presentInvoice(context, await saveDraft(context, input)),
  update: async (context, input) =>
    presentInvoice(context, await saveDraft(context, input, await findToUpdate(context, 'invoices', input))),
  delete: async (context, { id }) => {
    await deleteDraft(context, await find(context, 'invoices', id));
    return {};
  },
  options: invoiceOptions,
  markSent: async (context, { id, strict }) => {
    const invoice = await find(context, 'invoices', id);
    if (invoice.stage === InvoiceStatus.draft) {
      const issued = await makeFinal(context, invoice, { strict });
      const shown = await presentInvoice(context, issued, { wasDraft: true });
      if (shown.customerCredit) await noteCredit(context, issued);
      return shown;
    }
    context.notify('unchanged', invoiceText.alreadyIssued({ number: invoice.number }));
    return presentInvoice(context, invoice);
  },
  markPaid: async (context, { id, date }) =>
    presentInvoice(context, await markPaid(context, await find(context, 'invoices', id), date)),
  export: printableInvoice.export,
};
