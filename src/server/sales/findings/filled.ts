import { type Month, monthOf } from '../../../domain/calendar.ts';
import type { InvoiceFacts, LineFacts } from '../../../domain/findings/facts.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import type { Context } from '../../core/context.ts';
import type { RowOf } from '../../core/store.ts';
import type { Row } from '../../tables.ts';
import { ownLines } from '../deposits/lines.ts';
import type { Subject } from './subject.ts';

/** A subject with what it holds, stored or not. */
export interface Filled extends Pick<Subject, 'agreementId' | 'draft' | 'approving'> {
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

/** The rows that the subjects' lines and time refer to. */
interface Referred {
  readonly serviceOf: RowOf<'services'>;
  readonly timesheetOf: RowOf<'timesheets'>;
  readonly taxOf: RowOf<'taxes'>;
}

async function referredBy(
  { store }: Context,
  subjects: readonly Subject[],
  lines: readonly Row<'invoice_lines'>[],
  billings: readonly Row<'billings'>[],
): Promise<Referred> {
  const billables = subjects.flatMap(({ adding }) => adding?.billables ?? []);
  const serviceIds = billables.map(({ serviceId }) => serviceId);
  const serviceOf = await store.getAll('services', serviceIds);
  const [timesheetOf, taxOf] = await Promise.all([
    store.getAll('timesheets', [
      ...billings.map(({ timesheet_id }) => timesheet_id),
      ...billables.map(({ timesheetId }) => timesheetId),
      ...subjects.map(({ approving }) => approving?.id ?? null),
    ]),
    store.getAll('taxes', [
      ...lines.map(({ tax_id }) => tax_id),
      ...serviceIds.map((id) => serviceOf(id).customer_tax_id),
    ]),
  ]);
  return { serviceOf, timesheetOf, taxOf };
}

function fill(
  context: Context,
  { serviceOf, timesheetOf, taxOf }: Referred,
  subject: Subject,
  customer: Row<'contacts'>,
  stored: readonly Row<'invoice_lines'>[] = [],
  billings: readonly Row<'billings'>[] = [],
): Filled {
  const { agreementId, draft, adding, approving } = subject;
  const billables = adding?.billables ?? [];
  const lines = [
    ...ownLines(stored).map(({ name, quantity, net_minor: netMinor, tax_id }) => {
      return { name, quantity, netMinor, tax: tax_id === null ? null : taxOf(tax_id) };
    }),
    ...billables.map(({ serviceId, quantity, netMinor, kind }) => {
      const { name, customer_tax_id } = serviceOf(serviceId);
      const tax = customer_tax_id === null ? null : taxOf(customer_tax_id);
      return { name: kind === 'claim' ? context.t(claimText.invoiceLine) : name, quantity, netMinor, tax };
    }),
  ];
  const sources = [
    ...billings.map(({ timesheet_id, service_id }) => ({ timesheetId: timesheet_id, serviceId: service_id })),
    ...billables,
    { timesheetId: approving?.id ?? null, serviceId: null },
  ];
  const time = [...groupBy(sources, ({ timesheetId }) => timesheetId)].flatMap(([id, own]) =>
    id === null
      ? []
      : { timesheet: timesheetOf(id), serviceIds: [...new Set(own.flatMap(({ serviceId }) => serviceId ?? []))] },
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
    agreementId,
    draft,
    approving,
    customer,
    notDue,
    lines,
    generated,
    time,
    groups: customer.group_by === 'agreement' ? month : undefined,
  };
}

/** Each subject with its lines and its time, in their order. */
export async function filled(context: Context, subjects: readonly Subject[]): Promise<Filled[]> {
  const draftIds = subjects.flatMap(({ draft }) => draft?.id ?? []);
  const [stored, billings, contactOf] = await Promise.all([
    partsOf(context, 'invoice_lines', draftIds),
    partsOf(context, 'billings', draftIds),
    context.store.getAll(
      'contacts',
      subjects.map(({ customerId }) => customerId),
    ),
  ]);
  const referred = await referredBy(context, subjects, [...stored.values()].flat(), [...billings.values()].flat());
  return subjects.map((one) => {
    const draftId = one.draft?.id ?? 0;
    return fill(context, referred, one, contactOf(one.customerId), stored.get(draftId), billings.get(draftId));
  });
}
