import type { HandlerOf } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { findTimesheet } from '../../work/timesheets/visibility.ts';
import { invoiceTimesheet, invoiceWholeAgreement } from './generate.ts';
import { presentInvoice } from './present.ts';

export const fromAgreement: HandlerOf<'agreements.generateInvoices'> = async (context, { id, date }) => {
  const invoice = await invoiceWholeAgreement(context, await find(context, 'agreements', id), date);
  return { invoices: [await presentInvoice(context, invoice)] };
};

export const fromTimesheet: HandlerOf<'timesheets.generateInvoices'> = async (context, { id, date }) => {
  const invoices = await invoiceTimesheet(context, await findTimesheet(context, id), date);
  return { invoices: await Promise.all(invoices.map((invoice) => presentInvoice(context, invoice))) };
};
