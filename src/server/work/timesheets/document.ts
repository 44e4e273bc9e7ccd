import { periodOf } from '../../../domain/calendar.ts';
import { currencyFor } from '../../../domain/documents/other-language.ts';
import type { TimesheetDocument } from '../../../domain/documents/printed.ts';
import { fromMicro } from '../../../domain/money.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Language } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { printable } from '../../files/printable.ts';
import { stationeryOf } from '../../files/stationery.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { buyerOf, sellerOf } from '../../reference/contacts/party.ts';
import { defaultCurrency, formatOf } from '../../reference/currencies/amounts.ts';
import { labelOf, type Row } from '../../tables.ts';
import { holidaysIn } from '../absences/calendar.ts';
import { approverOf } from './present.ts';
import { visibleTimesheets } from './visibility.ts';

/** In its customer's language, or in that of the invoice that it goes with. */
export async function timesheetDocument(
  context: Context,
  timesheet: Row<'timesheets'>,
  invoiceLanguage?: Language,
): Promise<TimesheetDocument> {
  const { store, company } = context;
  const customer = await store.get('contacts', timesheet.customer_id);
  const language = invoiceLanguage ?? languageOf(context, customer);
  const currency = currencyFor(
    { reader: language, company: company.language },
    formatOf(await defaultCurrency(context)),
  );
  const entries = await store.parts('timesheet_entries', 'timesheet_id', timesheet.id);
  const holidays = await holidaysIn(context, periodOf(timesheet.month));
  const services = await Promise.all(
    [...new Set(entries.map(({ service_id }) => service_id))].map(async (id) => {
      const service = await store.get('services', id);
      const agreement = await store.get('agreements', service.agreement_id);
      const days = entries
        .filter(({ service_id }) => service_id === id)
        .map((entry) => ({ dayOfMonth: entry.day_of_month, day: fromMicro(entry.day_micro) }));
      return {
        agreementNumber: agreement.number,
        orderNumber: agreement.order_number,
        name: service.name,
        unit: service.unit,
        entries: days,
      };
    }),
  );
  return {
    number: timesheet.number,
    month: timesheet.month,
    approved: timesheet.status === TimesheetStatus.approved,
    approvedBy: (await approverOf(context, timesheet))?.label,
    approvedOn: timesheet.approved_on ?? undefined,
    seller: sellerOf(company),
    buyer: buyerOf(customer),
    consultant: labelOf('users', await store.get('users', timesheet.consultant_id)),
    services,
    holidays: holidays.map(({ date }) => date),
    notes: timesheet.notes,
    decimalMark: currency.decimalMark,
    stationery: await stationeryOf(context, company.logo ?? company.invoice_logo, language),
  };
}

export const printableTimesheet = printable({
  table: 'timesheets',
  exportedBy: 'timesheets.export',
  visible: visibleTimesheets,
  drawing: async (context, row) => ({ timesheet: await timesheetDocument(context, row) }),
});
