import { type SqlBool, sql } from 'kysely';
import type { Period } from '../../../domain/calendar.ts';
import type { Billable, Billed, Deal } from '../../../domain/sales/billables.ts';
import { InvoiceStatus } from '../../../domain/sales/invoice-status.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import type { Milestone } from '../../../domain/work/milestones.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import type { Row } from '../../tables.ts';
import { rateChanges, type StoredService, toService } from './rated-services.ts';

/** An agreement as the rules of billing see it, beside the rows that it was read from. */
export interface StoredDeal extends Deal {
  readonly agreement: Row<'agreements'>;
  readonly services: readonly StoredService[];
  readonly milestones: readonly (Milestone & { readonly name: string })[];
  readonly billed: readonly (Billed & Pick<Billable, 'due' | 'timesheetId'> & { readonly row: Row<'billings'> })[];
}

export function datesOf(agreement: Row<'agreements'>): Period {
  return { start: agreement.start_date, end: agreement.end_date };
}

export function toBilled(row: Row<'billings'>): StoredDeal['billed'][number] {
  const { kind, start_date: start, end_date: end } = row;
  const covers = start && end ? { start, end } : null;
  return {
    row,
    kind,
    covers,
    due: row.due_date,
    timesheetId: row.timesheet_id,
    serviceId: row.service_id,
    milestoneId: row.milestone_id,
    billedMinor: row.billed_minor,
  };
}

function toMilestone({ id, name, percent, date, reached_on }: Row<'milestones'>): StoredDeal['milestones'][number] {
  return { id, name, percent, date, reachedOn: reached_on };
}

/** An agreement's services, each with its changes of rate. */
async function ratedServicesOf(context: Context, agreementId: number): Promise<StoredService[]> {
  const services = await context.store.parts('services', 'agreement_id', agreementId);
  const changes = await rateChanges(
    context,
    services.map(({ id }) => id),
  );
  return services.map((row) => toService(row, changes.get(row.id) ?? []));
}

/** Of the agreements that have a fixed price and no milestone, or of this one, those with a typed or imported invoice. */
async function billedByHand({ store }: Context, id?: number): Promise<Set<number>> {
  const agreements = await whereGiven(store.from('agreements'), { id })
    .select('id')
    .where('id', 'in', store.from('services').select('agreement_id').where('kind', '=', 'fixed'))
    .where('id', 'not in', store.from('milestones').select('agreement_id'))
    .where(
      sql<SqlBool>`exists (
        select 1 from invoices
        where agreement_id = agreements.id and invoices.kind = 'invoice' and stage <> ${InvoiceStatus.cancelled}
          and not exists (select 1 from billings where invoice_id = invoices.id))`,
    )
    .execute();
  return new Set(agreements.map((agreement) => agreement.id));
}

async function readDeal(context: Context, agreement: Row<'agreements'>): Promise<StoredDeal> {
  const { store } = context;
  return {
    agreement,
    period: datesOf(agreement),
    decimals: (await store.get('currencies', agreement.currency_id)).decimals,
    services: await ratedServicesOf(context, agreement.id),
    milestones: (await store.parts('milestones', 'agreement_id', agreement.id)).map(toMilestone),
    // Rebilled claims come on top of what was ordered.
    billed: (await store.parts('billings', 'agreement_id', agreement.id))
      .filter(({ kind }) => kind !== 'claim')
      .map(toBilled),
  };
}

function isUnplanned({ services, milestones }: Deal): boolean {
  return milestones.length === 0 && services.some(({ kind }) => kind === 'fixed');
}

export async function dealOf(context: Context, agreement: Row<'agreements'>): Promise<StoredDeal> {
  const deal = await readDeal(context, agreement);
  return { ...deal, isBilledByHand: isUnplanned(deal) && (await billedByHand(context, agreement.id)).size > 0 };
}

/** The agreements whose milestones and periods are billed as they fall due. */
export async function scheduledDeals(context: Context, customerId?: number): Promise<StoredDeal[]> {
  const { store } = context;
  const agreements = await whereGiven(store.from('agreements'), {
    status: AgreementStatus.active,
    customer_id: customerId,
  })
    .selectAll()
    .where('id', 'in', store.from('services').select('agreement_id').where('kind', '!=', 'time'))
    .orderBy('id')
    .execute();
  const deals = await Promise.all(
    agreements.map((agreement) => readDeal(context, store.keep('agreements', agreement))),
  );
  const byHand = deals.some(isUnplanned) ? await billedByHand(context) : undefined;
  return deals.map((deal) => ({ ...deal, isBilledByHand: byHand?.has(deal.agreement.id) ?? false }));
}

/** The id of the currency that its supplier bills in. */
export function purchaseCurrencyOf(agreement: Row<'agreements'>): number {
  return agreement.purchase_currency_id ?? agreement.currency_id;
}
