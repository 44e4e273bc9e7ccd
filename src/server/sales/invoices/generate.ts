import { type Day, earliest, latest, type Month, monthOf, type Period, periodOf } from '../../../domain/calendar.ts';
import { limits } from '../../../domain/limits.ts';
import { refused } from '../../../domain/problem.ts';
import { type Billable, remainingBillables } from '../../../domain/sales/billables.ts';
import { commonText } from '../../../i18n/core/common.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import { invoiceRuleText } from '../../../i18n/sales/invoice-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Line } from '../../documents/lines.ts';
import { linesOf } from '../../documents/storage.ts';
import type { NewRow, Row } from '../../tables.ts';
import { dealOf } from '../../work/agreements/deal.ts';
import { isBilledWhole } from '../../work/agreements/services.ts';
import { claimsToBill } from '../../work/billings/claims.ts';
import { billedAgreementIds, refreshInvoiced } from '../../work/timesheets/billing.ts';
import { agreementIdOf, billablesOf, bookingsOf, sells } from '../../work/timesheets/bookings.ts';
import { ownLines } from '../deposits/lines.ts';
import { refreshBilled } from './billed.ts';
import { type DraftFields, saveDraft } from './drafts.ts';
import { lineOf } from './generated-lines.ts';
import { followDeposits } from './pricing.ts';

type Invoice = Row<'invoices'>;
type Agreement = Row<'agreements'>;
type Timesheet = Row<'timesheets'>;

interface Generation {
  /** What the invoice's history says that it came from. */
  readonly origin: string;
  readonly date: Day | undefined;
  /** The month whose `month bill` takes the invoice further. */
  readonly month: Month | null;
  /** A draft to add the lines to. */
  readonly into?: Invoice | undefined;
}

export function asInput({
  reference,
  name,
  detail,
  quantity,
  unit,
  price,
  tax_id,
}: Line): NonNullable<DraftFields['services']>[number] {
  return { reference, name, detail, quantity, unit, price, tax: tax_id === null ? null : String(tax_id) };
}

/** When the work was done: a timesheet's month, a period, or the agreement up to a milestone. */
function spanOf({ kind, covers, due }: Billable, agreement: Agreement, month: Month | null): Period {
  if (covers) return kind === 'time' ? periodOf(monthOf(covers.start)) : covers;
  return due && month
    ? { start: earliest(agreement.start_date, due), end: due }
    : { start: agreement.start_date, end: agreement.end_date };
}

function billingOf(
  billable: Billable,
  line: Line,
  draft: Invoice,
  month: Month | null,
): Omit<NewRow<'billings'>, 'agreement_id'> {
  const { kind, covers, due } = billable;
  // What is billed out of turn is earned when it is billed, unless it pays for days of its own.
  const due_date = due && (month || covers) ? due : earliest(draft.issue_date, due ?? draft.issue_date);
  return {
    ...{ kind, due_date, month },
    invoice_id: draft.id,
    service_id: billable.serviceId,
    timesheet_id: billable.timesheetId,
    milestone_id: billable.milestoneId,
    claim_id: billable.claimId ?? null,
    start_date: covers?.start ?? null,
    end_date: covers?.end ?? null,
    name: line.name,
    detail: line.detail ?? '',
    net_minor: billable.netMinor,
    billed_minor: billable.netMinor,
  };
}

/** Puts billables of one agreement on a draft, a line for each, and holds them there. */
export async function generate(
  context: Context,
  agreement: Agreement,
  billables: readonly Billable[],
  { origin, date, month, into }: Generation,
): Promise<Invoice> {
  const { store } = context;
  const kept = into ? ownLines(await linesOf(context, 'invoice', into.id)) : [];
  const [count, max] = [kept.length + billables.length, limits.linesPerDocument];
  if (count > max) throw refused('too-many-lines', billingText.tooManyLines({ number: agreement.number, count, max }));
  const made = await Promise.all(
    billables.map(async (billable) => ({ billable, line: await lineOf(context, agreement, billable) })),
  );
  const days = [
    ...billables.flatMap((billable) => Object.values(spanOf(billable, agreement, month))),
    ...[into?.service_start ?? [], into?.service_end ?? []].flat(),
  ];
  const fields = {
    ...(!into && { customer: String(agreement.customer_id), agreement: String(agreement.id), issuedate: date }),
    serviceStart: days.reduce((one, other) => earliest(one, other)),
    serviceEnd: days.reduce((one, other) => latest(one, other)),
    services: [...kept, ...made.map(({ line }) => line)].map(asInput),
  };
  const draft = await saveDraft(context, fields, into, { origin, adding: billables });
  await store.addParts(
    'billings',
    made.map(({ billable, line }) => ({ ...billingOf(billable, line, draft, month), agreement_id: agreement.id })),
  );
  await refreshBilled(context, draft);
  if (into && draft.deducted_minor !== into.deducted_minor) await followDeposits(context, agreement.id);
  for (const id of new Set(billables.flatMap(({ timesheetId }) => timesheetId ?? [])))
    await refreshInvoiced(context, await store.get('timesheets', id));
  return draft;
}

/** One draft for all that is left to bill, however far off. */
export async function invoiceWholeAgreement(context: Context, agreement: Agreement, date?: Day): Promise<Invoice> {
  const { number } = agreement;
  const deal = await dealOf(context, agreement);
  const billables = [...remainingBillables(deal, context.today), ...(await claimsToBill(context, agreement))];
  if (billables.length > 0) return generate(context, agreement, billables, { origin: number, date, month: null });
  if (deal.billed.length === 0) throw refused('nothing-to-bill', billingText.nothingSold({ number }));
  const isByTimesheets = deal.billed.some(({ kind }) => kind === 'time');
  throw refused(
    'already-invoiced',
    (isByTimesheets ? invoiceRuleText.billedByTimesheets : commonText.alreadyInvoiced)({ number }),
  );
}

/** What a timesheet's time has earned under one agreement, billed or not. */
export async function earnedBy(context: Context, timesheetId: number, agreement: Agreement): Promise<Billable[]> {
  const { decimals } = await context.store.get('currencies', agreement.currency_id);
  return (await bookingsOf(context, { timesheetId }))
    .filter((booking) => agreementIdOf(booking) === agreement.id)
    .flatMap((booking) => billablesOf(booking, decimals));
}

/** A draft for each agreement whose time sells and is not billed yet, with its consultant's claims. */
export async function invoiceTimesheet(context: Context, timesheet: Timesheet, date?: Day): Promise<Invoice[]> {
  const { id, number, month } = timesheet;
  const billed = await billedAgreementIds(context, id);
  const sold = (await bookingsOf(context, { timesheetId: id })).filter(sells).map(agreementIdOf);
  if (sold.length === 0) throw refused('nothing-to-bill', billingText.nothingSold({ number }));
  const unbilled = [...new Set(sold)].filter((one) => !billed.has(one)).sort((a, b) => a - b);
  if (unbilled.length === 0) throw refused('already-invoiced', commonText.alreadyInvoiced({ number }));
  const drafts: Invoice[] = [];
  for (const agreementId of unbilled) {
    const agreement = await context.store.get('agreements', agreementId);
    if (await isBilledWhole(context, agreementId))
      throw refused('already-invoiced', invoiceRuleText.billedWhole(agreement));
    const claims = await claimsToBill(context, agreement, { consultantId: timesheet.consultant_id, month });
    drafts.push(
      await generate(context, agreement, [...(await earnedBy(context, id, agreement)), ...claims], {
        origin: number,
        date,
        month,
      }),
    );
  }
  return drafts;
}
