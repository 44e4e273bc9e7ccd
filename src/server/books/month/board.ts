import { sql } from 'kysely';
import type { MonthBoard, MonthRow } from '../../../api/areas/books/month.ts';
import type { Month } from '../../../domain/calendar.ts';
import { exact, fromMicro, type Minor, roundToMinor, sum, toMajor, toMicro } from '../../../domain/money.ts';
import { statusOf } from '../../../domain/sales/invoice-status.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/lookup.ts';
import { defaultCurrency, toHome } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { type Assignment, assignmentsOf } from './assignments.ts';

type Service = Row<'services'> & { readonly booked_micro: number };

interface Line {
  readonly row: MonthRow;
  readonly daysMicro: number;
  readonly homeAmountMinor: Minor;
  readonly homeCostMinor: Minor;
}

/** An agreement's services, each with the days booked on it up to the month's end. */
function servicesAsOf({ store }: Context, agreementId: number, month: Month): Promise<Service[]> {
  const booked = sql<number>`(
    select coalesce(sum(day_micro), 0) from timesheet_entries join timesheets on timesheets.id = timesheet_id
    where service_id = services.id and month <= ${month})`;
  return store
    .from('services')
    .selectAll()
    .select(booked.as('booked_micro'))
    .where('agreement_id', '=', agreementId)
    .execute();
}

/** The invoice for those days, or for the whole agreement. */
export async function invoiceOf(
  { store }: Context,
  { agreementId, timesheetId }: Assignment,
): Promise<Row<'invoices'> | undefined> {
  const billing = await store
    .from('billings')
    .select('invoice_id')
    .where('agreement_id', '=', agreementId)
    .where((eb) => eb('timesheet_id', 'is', null).or('timesheet_id', '=', timesheetId ?? 0))
    .executeTakeFirst();
  return billing && store.get('invoices', billing.invoice_id);
}

function stateOf(timesheet: Row<'timesheets'> | undefined, invoice: Row<'invoices'> | undefined): MonthRow['state'] {
  if (invoice) return 'billed';
  if (!timesheet) return 'missing';
  return timesheet.status === TimesheetStatus.approved ? 'ready' : 'waiting';
}

async function lineOf(context: Context, assignment: Assignment, month: Month): Promise<Line> {
  const { store, today } = context;
  const { agreementId, consultantId, timesheetId, days } = assignment;
  const agreement = await store.get('agreements', agreementId);
  const currency = await store.get('currencies', agreement.currency_id);
  const timesheet = timesheetId === null ? undefined : await store.get('timesheets', timesheetId);
  const invoice = await invoiceOf(context, assignment);
  const services = await servicesAsOf(context, agreementId, month);
  const valueAt = (price: 'sale_price' | 'purchase_price'): Minor =>
    sum(
      services.map((service) =>
        roundToMinor(exact(service[price]).times(fromMicro(days.get(service.id) ?? 0)), currency.decimals),
      ),
    );
  const [amountMinor, costMinor, daysMicro] = [
    valueAt('sale_price'),
    valueAt('purchase_price'),
    sum([...days.values()]),
  ];
  const theirs = services.filter(
    (service) =>
      consultantId === null ||
      service.consultant_id === null ||
      service.consultant_id === consultantId ||
      days.has(service.id),
  );
  return {
    daysMicro,
    homeAmountMinor: await toHome(context, amountMinor, currency, invoice?.exchange_rate),
    homeCostMinor: await toHome(context, costMinor, currency, invoice?.exchange_rate),
    row: {
      agreement: toOption('agreements', agreement),
      customer: await optionOf(context, 'contacts', agreement.customer_id),
      supplier: await optionOrNull(context, 'contacts', agreement.supplier_id),
      consultant: await optionOrNull(context, 'users', consultantId),
      timesheet: timesheet ? toOption('timesheets', timesheet) : null,
      invoice: invoice
        ? { ...toOption('invoices', invoice), status: statusOf(invoice.stage, invoice.due_date, today) }
        : null,
      state: stateOf(timesheet, invoice),
      currency: toOption('currencies', currency),
      days: Number(fromMicro(daysMicro)),
      amount: toMajor(amountMinor, currency.decimals),
      cost: toMajor(costMinor, currency.decimals),
      margin: toMajor(amountMinor - costMinor, currency.decimals),
      daysLeft: Number(fromMicro(sum(theirs.map((service) => toMicro(service.quantity) - service.booked_micro)))),
    },
  };
}

export async function monthBoard(context: Context, month: Month): Promise<MonthBoard> {
  const lines = await Promise.all(
    (await assignmentsOf(context, month)).map((assignment) => lineOf(context, assignment, month)),
  );
  const home = await defaultCurrency(context);
  const amountMinor = sum(lines.map((line) => line.homeAmountMinor));
  const costMinor = sum(lines.map((line) => line.homeCostMinor));
  return {
    month,
    lockedThrough: context.company.locked_month,
    rows: lines.map(({ row }) => row),
    totals: {
      currency: toOption('currencies', home),
      days: Number(fromMicro(sum(lines.map((line) => line.daysMicro)))),
      amount: toMajor(amountMinor, home.decimals),
      cost: toMajor(costMinor, home.decimals),
      margin: toMajor(amountMinor - costMinor, home.decimals),
    },
  };
}
