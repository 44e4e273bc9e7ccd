import type { Invoice } from '../../../api/areas/sales/invoices.ts';
import type { Context } from '../../core/context.ts';
import type { HandlerOf } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { findTimesheet } from '../../work/timesheets/visibility.ts';
import { findingsOn } from '../findings/gather.ts';
import { warnOf } from '../findings/report.ts';
import { asSubject } from '../findings/subject.ts';
import { invoiceTimesheet, invoiceWholeAgreement } from './generate.ts';
import { presentInvoice } from './present.ts';

async function present(context: Context, drafts: readonly Row<'invoices'>[]): Promise<{ invoices: Invoice[] }> {
  warnOf(context, (await findingsOn(context, drafts.map(asSubject))).flat());
  return { invoices: await Promise.all(drafts.map((draft) => presentInvoice(context, draft))) };
}

export const fromAgreement: HandlerOf<'agreements.generateInvoices'> = async (context, { id, date }) => {
  const invoice = await invoiceWholeAgreement(context, await find(context, 'agreements', id), date);
  return present(context, [invoice]);
};

export const fromTimesheet: HandlerOf<'timesheets.generateInvoices'> = async (context, { id, date }) => {
  const invoices = await invoiceTimesheet(context, await findTimesheet(context, id), date);
  return present(context, invoices);
};
