import type { Parsed } from '../../../api/index.ts';
import { daysBetween, type Month } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { invalidField } from '../../../domain/problem.ts';
import { type Billable, dueBillables, lotOf } from '../../../domain/sales/billables.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { AgreementStatus, TimesheetStatus } from '../../../domain/statuses.ts';
import { billingText } from '../../../i18n/sales/billing.ts';
import type { Context } from '../../core/context.ts';
import { filterId } from '../../core/lookup.ts';
import { contactFilter } from '../../reference/choices.ts';
import { earnedBy, generate } from '../../sales/invoices/generate.ts';
import { datesAtIssue } from '../../sales/invoices/redating.ts';
import type { Row } from '../../tables.ts';
import { dealOf } from '../../work/agreements/deal.ts';
import { isBilledWhole } from '../../work/agreements/services.ts';
import { claimsToBill } from '../../work/billings/claims.ts';
import { holdOn } from '../../work/timesheets/status.ts';
import type { Item } from './item.ts';
import { itemsOf } from './items.ts';
import { noteMonthsLeftBehind, noteWhatIsOutOfTurn } from './out-of-turn.ts';

type Request = Parsed<'month.bill'>;
type Invoice = Row<'invoices'>;

/** The items of one invoice, made or still to make. They are of one agreement. */
export type Lot = readonly [Item, ...Item[]];

function takesMore({ agreement, invoice, isBilledWhole }: Item): boolean {
  return invoice?.stage === InvoiceStatus.draft && !isBilledWhole && invoice.currency_id === agreement.currency_id;
}

/**
 * The invoices of these items. Where a customer has an agreement grouped, what is ready joins the draft that it has
 * already. Otherwise claims go with their consultant's time, or else together.
 */
export async function inLots(context: Context, items: readonly Item[]): Promise<Lot[]> {
  const billable = items.filter(({ state }) => state === 'ready' || state === 'billed');
  const customerOf = await context.store.getAll(
    'contacts',
    billable.map(({ agreement }) => agreement.customer_id),
  );
  const itemsOn = groupBy(billable, ({ agreement }) => agreement.id);
  const drafts = new Map(items.filter(takesMore).map(({ agreement, invoice }) => [agreement.id, invoice?.id]));
  const keyOf = (item: Item): unknown => {
    const { invoice, agreement } = item;
    if (invoice) return invoice.id;
    if (customerOf(agreement.customer_id).group_by === 'agreement') return drafts.get(agreement.id) ?? agreement.number;
    if (item.kind !== 'claims') return item;
    const time = itemsOn
      .get(agreement.id)
      ?.find(
        (other) =>
          other.kind === 'time' &&
          other.consultantId === item.consultantId &&
          (other.state === 'ready' || (takesMore(other) && other.timesheet?.status === TimesheetStatus.approved)),
      );
    return time ? keyOf(time) : agreement.number;
  };
  return [...groupBy(billable, keyOf).values()];
}

/** The draft that a lot has already. */
export function draftOf(lot: Lot): Invoice | undefined {
  return lot.find(({ invoice }) => invoice?.stage === InvoiceStatus.draft)?.invoice;
}

/** The invoices that a run is to make or take further. */
export async function lotsOf(context: Context, request: Request): Promise<Lot[]> {
  const customerId = await contactFilter(context, 'customer', request.customer);
  const agreementId = await filterId(context, 'agreements', request.agreement, 'agreement');
  const only = agreementId ? await context.store.get('agreements', agreementId) : undefined;
  if (only && customerId && only.customer_id !== customerId)
    throw invalidField('agreement', billingText.ofAnotherCustomer({ number: only.number }));
  const items = (await itemsOf(context, request.month)).filter(
    ({ agreement: { id, customer_id }, isBilledWhole }) =>
      !isBilledWhole && id === (agreementId ?? id) && customer_id === (customerId ?? customer_id),
  );
  await noteWhatIsOutOfTurn(context, items, request.month);
  if (!customerId && !agreementId)
    await noteMonthsLeftBehind(context, request.month, Boolean(request.issue || request.send));
  const customerOf = await context.store.getAll(
    'contacts',
    items.map(({ timesheet }) => timesheet?.customer_id ?? null),
  );
  const held = new Set(
    items.filter(({ timesheet }) => timesheet && holdOn(timesheet, customerOf(timesheet.customer_id))),
  );
  // A draft of unapproved or unsigned time is taken no further, but its findings are told.
  const lots = (await inLots(context, items)).filter((lot) => !lot.some((item) => held.has(item)) || draftOf(lot));
  return context.company.number_at === 'issue' ? inOrderOfDates(context, lots, request) : lots;
}

/** Issued in this order, no invoice of a run causes another to be redated, which a dry run could not foresee. */
async function inOrderOfDates(
  context: Context,
  lots: readonly Lot[],
  { date = context.today }: Request,
): Promise<Lot[]> {
  const dated = lots.map((lot) => ({ lot, day: draftOf(lot)?.issue_date ?? date }));
  const atIssue = await datesAtIssue(
    context,
    dated.map(({ day }) => day),
  );
  return dated.toSorted((a, b) => daysBetween(atIssue(b.day), atIssue(a.day))).map(({ lot }) => lot);
}

interface Standing {
  readonly open: readonly Billable[];
  readonly invoiceId?: number | undefined;
}

/** Another run, or a person, may have been there since the lots were drawn up. Undefined: it must be left alone. */
async function standingOf(
  context: Context,
  agreement: Row<'agreements'>,
  item: Item,
  month: Month,
): Promise<Standing | undefined> {
  const { store } = context;
  if (item.timesheet) {
    const [timesheet] = await store.rows('timesheets', { id: item.timesheet.id });
    if (timesheet?.month !== month || holdOn(timesheet, await store.get('contacts', timesheet.customer_id)))
      return undefined;
    const [billing] = await store.rows('billings', { timesheet_id: timesheet.id, agreement_id: agreement.id });
    return { open: billing ? [] : await earnedBy(context, timesheet.id, agreement), invoiceId: billing?.invoice_id };
  }
  if (item.claims) {
    const [billing] = await store.parts('billings', 'claim_id', item.claims[0]?.id ?? 0);
    const open = item.invoice
      ? []
      : await claimsToBill(context, agreement, { consultantId: item.consultantId ?? 0, month });
    return { open, invoiceId: open.length > 0 ? undefined : billing?.invoice_id };
  }
  const deal = await dealOf(context, agreement);
  const held = deal.billed
    .filter((one) => one.row.month === month && lotOf(one) === item.lot)
    .map(({ row }) => row.invoice_id);
  if (item.invoice) return { open: [], invoiceId: held.find((id) => id === item.invoice?.id) };
  const due = agreement.status === AgreementStatus.active ? dueBillables(deal, month) : [];
  const open = due.filter((one) => lotOf(one) === item.lot);
  return { open, invoiceId: open.length > 0 ? undefined : held.at(-1) };
}

/** A lot's invoice, with whatever of the lot was not on one yet. `before` is the invoice that it had already. */
export async function invoiceLot(
  context: Context,
  lot: Lot,
  { month, date }: Request,
): Promise<{ invoice: Invoice; before: Invoice | undefined; isFilled: boolean } | undefined> {
  const { store } = context;
  const [
    {
      agreement: { id },
      timesheet,
    },
  ] = lot;
  const [agreement] = await store.rows('agreements', { id });
  if (!agreement || (timesheet && (await isBilledWhole(context, id)))) return undefined;
  const standings: Standing[] = [];
  for (const item of lot) {
    const standing = await standingOf(context, agreement, item, month);
    if (!standing) return undefined;
    standings.push(standing);
  }
  const open = standings.flatMap((standing) => standing.open);
  const [invoiceId] = standings.flatMap((standing) => standing.invoiceId ?? []);
  const existing = invoiceId === undefined ? undefined : await store.get('invoices', invoiceId);
  if (open.length === 0) return existing && { invoice: existing, before: existing, isFilled: false };
  const into = existing?.stage === InvoiceStatus.draft ? existing : undefined;
  const origin = (lot.length === 1 && timesheet ? timesheet : agreement).number;
  return {
    invoice: await generate(context, agreement, open, { origin, date, month, into }),
    before: into,
    isFilled: true,
  };
}
