import { sql } from 'kysely';
import { type Month, monthOf } from '../../../domain/calendar.ts';
import { draftNumber, formatNumber, prefixOn } from '../../../domain/documents/numbering.ts';
import type { InvoiceFacts, LineFacts } from '../../../domain/findings/facts.ts';
import type { Finding } from '../../../domain/findings/finding.ts';
import { findingsOf } from '../../../domain/findings/invoice.ts';
import type { TimeFacts } from '../../../domain/findings/time.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import type { Context } from '../../core/context.ts';
import { termsOf, termsToday } from '../../documents/terms.ts';
import { buyerOf, sellerOf } from '../../reference/contacts/party.ts';
import { seriesOf } from '../../reference/settings/numbering.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { bookedOnAbsences } from '../../work/absences/calendar.ts';
import { daysOutside, exceededOrders, overfullMonths } from '../../work/timesheets/facts.ts';
import { ownLines } from '../deposits/lines.ts';
import { dueOf } from '../invoices/due-date.ts';
import { datesAtIssue } from '../invoices/redating.ts';
import { leftOutIn, nothingLeftOut } from './left-out.ts';
import type { Subject } from './subject.ts';

/** A subject with what it holds, stored or not. */
interface Filled extends Subject {
  readonly customer: Row<'contacts'>;
  readonly lines: readonly LineFacts[];
  readonly generated: InvoiceFacts['generated'];
  readonly notDue: InvoiceFacts['notDue'];
  /** Its timesheets, each with the services that it is billed for. */
  readonly time: readonly { readonly timesheet: Row<'timesheets'>; readonly serviceIds: readonly number[] }[];
  /** The month that it bills, if its customer has it grouped. */
  readonly groups: Month | undefined;
}

async function partsOf<T extends 'invoice_lines' | 'billings'>(
  { store }: Context,
  table: T,
  invoiceIds: readonly number[],
): Promise<Map<number, Row<T>[]>> {
  const [first, second] = invoiceIds;
  if (first === undefined) return new Map();
  if (second === undefined)
    return new Map([[first, (await store.parts(table as 'billings', 'invoice_id', first)) as Row<T>[]]]);
  const parts = await store
    .from(table as 'billings')
    .selectAll()
    .where('invoice_id', 'in', invoiceIds)
    .orderBy('id')
    .execute();
  return groupBy(parts, ({ invoice_id }) => invoice_id) as Map<number, Row<T>[]>;
}

async function fill(
  context: Context,
  subject: Subject,
  stored: readonly Row<'invoice_lines'>[] = [],
  billings: readonly Row<'billings'>[] = [],
): Promise<Filled> {
  const { store } = context;
  const { adding, approving } = subject;
  const billables = adding?.billables ?? [];
  const customer = await store.get('contacts', subject.customerId);
  const lines = await Promise.all([
    ...ownLines(stored).map(async ({ name, quantity, net_minor: netMinor, tax_id }) => {
      return { name, quantity, netMinor, tax: await taxOrNull(context, tax_id) };
    }),
    ...billables.map(async ({ serviceId, quantity, netMinor, kind }) => {
      const { name, customer_tax_id } = await store.get('services', serviceId);
      const tax = await taxOrNull(context, customer_tax_id);
      return { name: kind === 'claim' ? context.t(claimText.invoiceLine) : name, quantity, netMinor, tax };
    }),
  ]);
  const sources = [
    ...billings.map(({ timesheet_id, service_id }) => ({ timesheetId: timesheet_id, serviceId: service_id })),
    ...billables,
    { timesheetId: approving?.id ?? null, serviceId: null },
  ];
  const time = await Promise.all(
    [...groupBy(sources, ({ timesheetId }) => timesheetId)].flatMap(([id, own]) => {
      const serviceIds = [...new Set(own.flatMap(({ serviceId }) => serviceId ?? []))];
      return id === null ? [] : store.get('timesheets', id).then((timesheet) => ({ timesheet, serviceIds }));
    }),
  );
  const month = adding?.month ?? billings.find((billing) => billing.month)?.month ?? undefined;
  // A billing with no service is from before format 11, and does not know its lines.
  const generated = billings.flatMap(({ service_id, name, net_minor: netMinor }) =>
    service_id ? { name, netMinor } : [],
  );
  // Generating an agreement whole bills ahead on purpose, and has no month.
  const notDue = [
    ...billings.map(({ kind, month, due_date }) => ({ kind, due: month && due_date })),
    ...billables,
  ].flatMap(({ kind, due }) => (kind !== 'time' && due && monthOf(due) > monthOf(context.today) ? due : []));
  return {
    ...subject,
    customer,
    notDue,
    lines,
    generated,
    time,
    groups: customer.group_by === 'agreement' ? month : undefined,
  };
}

async function timeFacts(context: Context, all: readonly Filled[]): Promise<(one: Filled) => TimeFacts[]> {
  const time = all.flatMap((one) => one.time);
  const daysOf = await overfullMonths(
    context,
    time.map(({ timesheet }) => timesheet),
  );
  const ordersOf = await exceededOrders(
    context,
    time.flatMap(({ serviceIds }) => serviceIds),
  );
  const absentOn = await bookedOnAbsences(
    context,
    time.map(({ timesheet }) => timesheet),
  );
  const outside = await daysOutside(
    context,
    all.flatMap(({ time: own, agreementId }) =>
      agreementId ? own.map(({ timesheet }) => ({ timesheet, agreementId })) : [],
    ),
  );
  return ({ time: own, agreementId, approving, customer }) =>
    own.map(({ timesheet, serviceIds }) => ({
      id: timesheet.id,
      number: timesheet.number,
      agreementId: agreementId ?? 0,
      isApproved: timesheet.status === TimesheetStatus.approved || timesheet.id === approving?.id,
      // Approving comes before the signature as often as after.
      lacksSignature: customer.needs_signature === 1 && !timesheet.signed_on && !approving,
      absentOn: absentOn(timesheet.id),
      outside: outside(timesheet.id, agreementId ?? 0),
      days: daysOf(timesheet),
      orders: serviceIds.flatMap((id) => ordersOf(id, timesheet.month)),
    }));
}

async function leftOutFacts(
  context: Context,
  all: readonly Filled[],
): Promise<(one: Filled) => InvoiceFacts['leftOut']> {
  const byMonth = new Map<Month | undefined, Map<number | null, InvoiceFacts['leftOut']>>();
  for (const [month, own] of groupBy(all, ({ groups }) => groups)) {
    const agreementIds = [...new Set(own.flatMap(({ agreementId }) => agreementId ?? []))];
    if (month) byMonth.set(month, await leftOutIn(context, month, agreementIds));
  }
  return ({ groups, agreementId, approving }) => {
    const leftOut = byMonth.get(groups)?.get(agreementId) ?? nothingLeftOut;
    return approving ? { ...leftOut, waiting: [], unsigned: [] } : leftOut;
  };
}

async function draftDepositFacts({ store }: Context, all: readonly Subject[]): Promise<(one: Subject) => string[]> {
  const deposits = await store
    .from('invoices')
    .select(['id', 'agreement_id', 'number'])
    .where('agreement_id', 'in', [...new Set(all.map(({ agreementId }) => agreementId ?? 0))])
    .where('kind', '=', sql.lit('deposit'))
    .where('stage', '=', sql.lit(InvoiceStatus.draft))
    .execute();
  // Asked for that order, SQLite reads every invoice in it.
  const byAgreement = groupBy(
    deposits.sort((a, b) => a.id - b.id),
    ({ agreement_id }) => agreement_id,
  );
  return ({ draft, agreementId }) =>
    draft?.kind === 'deposit' ? [] : (byAgreement.get(agreementId) ?? []).map(({ number }) => number);
}

/**
 * The findings of each subject, in their order. Every question to the database is asked once for them all, so a month
 * costs what its rows do.
 */
export async function findingsOn(context: Context, subjects: readonly Subject[]): Promise<Finding[][]> {
  if (subjects.length === 0) return [];
  const { company, today } = context;
  const drafts = subjects.flatMap(({ draft }) => draft ?? []);
  const draftIds = drafts.map(({ id }) => id);
  const [stored, billings, draftDepositsOf, series] = await Promise.all([
    partsOf(context, 'invoice_lines', draftIds),
    partsOf(context, 'billings', draftIds),
    draftDepositFacts(context, subjects),
    seriesOf(context, 'invoice'),
    ...subjects.map(({ customerId }) => context.store.get('contacts', customerId)),
  ]);
  const all = await Promise.all(
    subjects.map((one) => fill(context, one, stored.get(one.draft?.id ?? 0), billings.get(one.draft?.id ?? 0))),
  );
  const timeOf = await timeFacts(context, all);
  const leftOutOf = await leftOutFacts(context, all);
  const dateAtIssue = await datesAtIssue(
    context,
    drafts.map(({ issue_date }) => issue_date),
  );
  const seller = sellerOf(company);
  const terms = termsOf(context, termsToday(context, company.language), true, company.language);
  const eInvoice = company.pdf_format === 'facturx' ? await import('../../../formats/e-invoice/check.ts') : undefined;

  async function factsOf(one: Filled): Promise<InvoiceFacts> {
    const { draft, customer, lines, generated, notDue } = one;
    const date = draft?.issue_date ?? today;
    const dated = { issue_date: dateAtIssue(date), customer_id: customer.id, agreement_id: one.agreementId };
    const ownNumber = draft && draft.number !== draftNumber(draft.id) ? draft.number : undefined;
    const number_prefix = prefixOn(series.number_prefix, dated.issue_date);
    const buyer = buyerOf(customer);
    const vatBreakdown = lines.map(({ tax }) => ({ category: tax?.category ?? 'Z' }));
    return {
      ...{ seller, buyer, terms, date, lines, generated, notDue },
      customerNumber: customer.number,
      eInvoiceLacks: eInvoice?.missingDetails({ seller, buyer, terms, vatBreakdown }),
      number: ownNumber ?? formatNumber({ ...series, number_prefix }, 1),
      hasOwnNumber: ownNumber !== undefined,
      issued: { date: dated.issue_date, due: (await dueOf(context, dated, draft)).due_date },
      time: timeOf(one),
      leftOut: leftOutOf(one),
      draftDeposits: draftDepositsOf(one),
    };
  }
  return (await Promise.all(all.map(factsOf))).map(findingsOf);
}
