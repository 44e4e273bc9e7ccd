import { type Day, periodOf } from '../../../domain/calendar.ts';
import { type Decimal, fromMicro, sum } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import type { Context } from '../../core/context.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { isBilledWhole, servicesOf } from '../../work/agreements/services.ts';
import { billedAgreementIds, refreshInvoiced } from '../../work/timesheets/billing.ts';
import { warnIfBookedTwice } from '../../work/timesheets/warnings.ts';
import { type DraftFields, saveDraft } from './drafts.ts';

type Invoice = Row<'invoices'>;
type Agreement = Row<'agreements'>;
type Timesheet = Row<'timesheets'>;
type Sale = NonNullable<DraftFields['services']>[number];

function saleOf(service: Row<'services'>, quantity: Decimal, unit: Sale['unit']): Sale {
  const { reference, name, sale_price, customer_tax_id } = service;
  return {
    reference,
    name,
    quantity,
    unit,
    price: sale_price,
    tax: customer_tax_id === null ? null : String(customer_tax_id),
  };
}

async function generate(
  context: Context,
  agreement: Agreement,
  timesheet: Timesheet | null,
  services: Sale[],
  date: Day | undefined,
): Promise<Invoice> {
  for (const { name, tax: id } of services) {
    const tax = await taxOrNull(context, id ? Number(id) : null);
    if (tax?.enabled === 0)
      throw refused(
        'tax-disabled',
        invoiceRuleText.taxDisabled({ name: name ?? '', number: agreement.number, tax: tax.name }),
      );
  }
  const period = timesheet ? periodOf(timesheet.month) : { start: agreement.start_date, end: agreement.end_date };
  const fields = {
    customer: String(agreement.customer_id),
    agreement: String(agreement.id),
    issuedate: date,
    serviceStart: period.start,
    serviceEnd: period.end,
    services,
  };
  const draft = await saveDraft(context, fields, undefined, (timesheet ?? agreement).number);
  await context.store.addParts('billings', [
    {
      invoice_id: draft.id,
      agreement_id: agreement.id,
      timesheet_id: timesheet?.id ?? null,
      kind: timesheet ? 'time' : 'whole',
      net_minor: draft.subtotal_minor,
    },
  ]);
  return draft;
}

/** One draft from the quantities and sale prices of all its services. */
export async function invoiceWholeAgreement(context: Context, agreement: Agreement, date?: Day): Promise<Invoice> {
  const { number } = agreement;
  const billing = await context.store
    .from('billings')
    .select('timesheet_id')
    .where('agreement_id', '=', agreement.id)
    .limit(1)
    .executeTakeFirst();
  if (billing)
    throw refused(
      'already-invoiced',
      (billing.timesheet_id === null ? commonText.alreadyInvoiced : invoiceRuleText.billedByTimesheets)({ number }),
    );
  const services = await servicesOf(context, agreement.id);
  return generate(
    context,
    agreement,
    null,
    services.map((service) => saleOf(service, service.quantity, 'piece')),
    date,
  );
}

/** One draft for the days that a timesheet holds under one agreement, with a line per service. */
export async function invoiceDays(
  context: Context,
  timesheet: Timesheet,
  agreement: Agreement,
  date?: Day,
): Promise<Invoice> {
  const { store } = context;
  if (await isBilledWhole(context, agreement.id))
    throw refused('already-invoiced', invoiceRuleText.billedWhole({ number: agreement.number }));
  const entries = (await store.parts('timesheet_entries', 'timesheet_id', timesheet.id)).filter(
    ({ agreement_id }) => agreement_id === agreement.id,
  );
  const sales = (await servicesOf(context, agreement.id)).flatMap((service) => {
    const daysMicro = sum(
      entries.filter(({ service_id }) => service_id === service.id).map(({ day_micro }) => day_micro),
    );
    return daysMicro > 0 ? [saleOf(service, fromMicro(daysMicro), 'day')] : [];
  });
  const draft = await generate(context, agreement, timesheet, sales, date);
  await warnIfBookedTwice(context, timesheet, agreement.id);
  await refreshInvoiced(context, await store.get('timesheets', timesheet.id));
  return draft;
}

/** A draft for each agreement whose days are not billed yet. */
export async function invoiceTimesheet(context: Context, timesheet: Timesheet, date?: Day): Promise<Invoice[]> {
  const { store } = context;
  const billed = await billedAgreementIds(context, timesheet.id);
  const entries = await store.parts('timesheet_entries', 'timesheet_id', timesheet.id);
  const unbilled = [...new Set(entries.map(({ agreement_id }) => agreement_id))]
    .filter((id) => !billed.has(id))
    .sort((a, b) => a - b);
  if (unbilled.length === 0)
    throw refused('already-invoiced', commonText.alreadyInvoiced({ number: timesheet.number }));
  const drafts: Invoice[] = [];
  for (const id of unbilled)
    drafts.push(await invoiceDays(context, timesheet, await store.get('agreements', id), date));
  return drafts;
}
