import { sql } from 'kysely';
import type { Month } from '../../../domain/calendar.ts';
import { draftNumber, formatNumber, prefixOn } from '../../../domain/documents/numbering.ts';
import type { InvoiceFacts } from '../../../domain/findings/facts.ts';
import type { Finding } from '../../../domain/findings/finding.ts';
import { findingsOf } from '../../../domain/findings/invoice.ts';
import type { TimeFacts } from '../../../domain/findings/time.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { termsOf, termsToday } from '../../documents/terms.ts';
import { buyerOf, sellerOf } from '../../reference/contacts/party.ts';
import { seriesOf } from '../../reference/settings/numbering.ts';
import { bookedOnAbsences } from '../../work/absences/calendar.ts';
import { daysOutside, exceededOrders, overfullMonths } from '../../work/timesheets/facts.ts';
import { lacksSignature } from '../../work/timesheets/status.ts';
import { dueOf } from '../invoices/due-date.ts';
import { datesAtIssue } from '../invoices/redating.ts';
import { type Filled, filled } from './filled.ts';
import { leftOutIn, nothingLeftOut } from './left-out.ts';
import type { Subject } from './subject.ts';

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
      lacksSignature: lacksSignature(timesheet, customer) && !approving,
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

async function draftDepositFacts({ store }: Context, all: readonly Subject[]): Promise<(one: Filled) => string[]> {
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
  const [all, draftDepositsOf, series] = await Promise.all([
    filled(context, subjects),
    draftDepositFacts(context, subjects),
    seriesOf(context, 'invoice'),
  ]);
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
      seller,
      buyer,
      terms,
      date,
      lines,
      generated,
      notDue,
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
