import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { checkText } from '../../../i18n/admin/check.ts';
import type { Context } from '../../core/context.ts';
import type { Body } from '../../documents/storage.ts';
import { billedOn } from '../../sales/invoices/billed.ts';
import type { Row } from '../../tables.ts';
import { type Figures, partsAgainst } from './figures.ts';

type Billing = Row<'billings'>;

/** The history names what an invoice came from by its number, which may have been changed since. */
async function wasNumbered(
  { store }: Context,
  table: 'timesheets' | 'agreements',
  id: number,
  number: string,
): Promise<boolean> {
  if ((await store.get(table, id)).number === number) return true;
  return (await store.rows('audit_log', { table_name: table, record_id: id, label: number })).length > 0;
}

const serviceKinds = {
  time: 'time',
  whole: 'time',
  milestone: 'fixed',
  balance: 'fixed',
  period: 'recurring',
} as const;

/** Time lies within its month, and a period within a year. */
function areDaysPossible({ kind, start_date: start, end_date: end, due_date: due, month }: Billing): boolean {
  if (start === null || end === null) return kind !== 'period' && start === end;
  const within = kind === 'time' ? month : start.slice(0, 4);
  return start <= end && (kind === 'whole' || [start, end, due].every((day) => within && day?.startsWith(within)));
}

/** What a billing must hold, going by what it names. */
async function expectedOf(
  { store }: Context,
  billing: Billing,
  invoice: Row<'invoices'>,
): Promise<Partial<Record<keyof Billing, unknown>>> {
  const { kind, service_id, timesheet_id, milestone_id } = billing;
  const service = service_id === null ? undefined : await store.get('services', service_id);
  const milestone = milestone_id === null ? undefined : await store.get('milestones', milestone_id);
  const timesheet = timesheet_id === null ? undefined : await store.get('timesheets', timesheet_id);
  const claim = billing.claim_id === null ? undefined : await store.get('claims', billing.claim_id);
  const isRebilled = claim?.status === 'approved' && claim.rebill === 1 && claim.agreement_id === invoice.agreement_id;
  const isKindRight =
    (kind === 'claim') === !!claim &&
    (!service || kind === 'claim' || service.kind === serviceKinds[kind]) &&
    (kind === 'time') === !!timesheet &&
    (kind === 'milestone') === !!milestone;
  return {
    agreement_id: invoice.agreement_id,
    kind: isKindRight ? kind : null,
    service_id: !service || service.agreement_id === invoice.agreement_id ? service_id : null,
    milestone_id: !milestone || milestone.agreement_id === invoice.agreement_id ? milestone_id : null,
    month: timesheet?.month,
    ...(claim && { claim_id: isRebilled ? claim.id : null, start_date: claim.date, end_date: claim.date }),
    ...(areDaysPossible(billing) ? {} : { start_date: null, end_date: null, due_date: null }),
  };
}

/** A generated invoice holds on to what it bills, until it is cancelled. */
export async function billingFigures(
  context: Context,
  invoice: Row<'invoices'>,
  events: readonly Row<'invoice_events'>[],
  billings: readonly Billing[],
  body: Body,
): Promise<Figures> {
  const origin = events.find(({ event }) => event === 'generated')?.detail;
  if (origin === undefined || invoice.stage === InvoiceStatus.cancelled) return partsAgainst('billings', billings, []);
  const [first] = billings;
  if (!first) return [['count(billings)', 0, 1]];
  const amounts = await billedOn(context, invoice, billings, body);
  const expected = await Promise.all(
    billings.map(async (billing, index) => ({
      ...(await expectedOf(context, billing, invoice)),
      billed_minor: amounts[index],
    })),
  );
  const figures = partsAgainst('billings', billings, expected);
  if (figures.length > 0) return figures;
  const { timesheet_id, agreement_id } = first;
  const isOrigin =
    (timesheet_id !== null && (await wasNumbered(context, 'timesheets', timesheet_id, origin))) ||
    (await wasNumbered(context, 'agreements', agreement_id, origin));
  return isOrigin ? [] : [['billings[1].timesheet_id', timesheet_id, checkText.origin({ number: origin })]];
}
