import type { Output, Parsed } from '../../../api/index.ts';
import { periodOf } from '../../../domain/calendar.ts';
import { limits } from '../../../domain/limits.ts';
import { AgreementStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, listOptions, listPage, whereGiven } from '../../core/listing.ts';
import { filterId, find, searchFor } from '../../core/lookup.ts';
import { findToUpdate } from '../../core/records.ts';
import { contactFilter } from '../../reference/choices.ts';
import { reach } from './milestones.ts';
import { presentAgreement, presentAgreementRow } from './present.ts';
import { whereQuoteIs } from './quote.ts';
import { changeRate } from './rates.ts';
import { renew } from './renew.ts';
import { saveAgreement } from './save.ts';

async function list(context: Context, input: Parsed<'agreements.list'>): Promise<Output<'agreements.list'>> {
  let query = whereGiven(context.store.from('agreements'), {
    status: input.status,
    customer_id: await contactFilter(context, 'customer', input.customer),
    supplier_id: await contactFilter(context, 'supplier', input.supplier),
  });
  if (input.quote) query = whereQuoteIs(context, query, input.quote);
  // The date range takes the agreements that run during some of it.
  if (input.dateStart) query = query.where('end_date', '>=', input.dateStart);
  if (input.dateEnd) query = query.where('start_date', '<=', input.dateEnd);
  return listPage(context, input, {
    table: 'agreements',
    query,
    sorts: {
      id: 'id',
      number: 'number',
      start: 'start_date',
      end: 'end_date',
      total: 'total_minor',
      status: 'status',
      created: 'created',
      updated: 'updated',
      customer: byLabel('agreements.customer_id', 'contacts'),
      supplier: byLabel('agreements.supplier_id', 'contacts'),
    },
    searches: { customer_id: 'contacts', supplier_id: 'contacts' },
    ranges: { amount: { minor: 'total_minor', currency: 'currency_id' } },
    present: presentAgreementRow,
  });
}

async function serviceOptions(
  context: Context,
  input: Parsed<'agreements.serviceOptions'>,
): Promise<Output<'agreements.serviceOptions'>> {
  const customerId = await contactFilter(context, 'customer', input.customer);
  const agreementId = await filterId(context, 'agreements', input.agreement, 'agreement');
  const seesOthers = await context.may('timesheetsOfOthers');
  const consultantId = seesOthers ? await filterId(context, 'users', input.consultant, 'consultant') : context.user.id;

  let query = context.store.from('services').innerJoin('agreements', 'agreements.id', 'services.agreement_id');
  query = query.where('declined_on', 'is', null);
  if (customerId) query = query.where('customer_id', '=', customerId);
  if (agreementId) query = query.where('agreement_id', '=', agreementId);
  if (consultantId) query = query.where((eb) => eb('consultant_id', 'is', null).or('consultant_id', '=', consultantId));
  if (input.month)
    query = query
      .where('start_date', '<=', periodOf(input.month).end)
      .where('end_date', '>=', periodOf(input.month).start);
  const { query: words } = input;
  if (words) query = query.where((eb) => eb.or([searchFor('services', words), searchFor('agreements', words)]));
  const services = await query
    .select(['services.id', 'services.name', 'reference', 'unit', 'agreement_id', 'agreements.number'])
    .select(['start_date as start', 'end_date as end'])
    .orderBy((eb) => eb('agreements.status', '=', AgreementStatus.active), 'desc')
    .orderBy('agreement_id', 'desc')
    .orderBy('services.id')
    .limit(customerId || agreementId ? limits.pageSize : limits.options)
    .execute();
  return services.map(({ id, name, reference, unit, agreement_id, number, start, end }) => ({
    value: id,
    label: name,
    agreement: { value: agreement_id, label: number },
    reference,
    unit,
    start,
    end,
  }));
}

/** Generating invoices belongs to sales. */
export const handlers: Omit<Handlers<'agreements'>, 'generateInvoices' | 'deposit'> = {
  list,
  get: async (context, { id }) => presentAgreement(context, await find(context, 'agreements', id)),
  create: async (context, input) => presentAgreement(context, await saveAgreement(context, input)),
  update: async (context, input) =>
    presentAgreement(context, await saveAgreement(context, input, await findToUpdate(context, 'agreements', input))),
  delete: async (context, { id }) => {
    await context.store.remove('agreements', await find(context, 'agreements', id));
    return {};
  },
  options: async (context, input) => {
    const query = whereGiven(context.store.from('agreements'), {
      customer_id: await contactFilter(context, 'customer', input.customer),
      supplier_id: (await context.may('agreements.list'))
        ? await contactFilter(context, 'supplier', input.supplier)
        : undefined,
    });
    return listOptions('agreements', query.orderBy('id', 'desc'), input.query);
  },
  serviceOptions,
  renew: async (context, input) => presentAgreement(context, await renew(context, input)),
  reach: async (context, input) => presentAgreement(context, await reach(context, input)),
  changeRate: async (context, input) => presentAgreement(context, await changeRate(context, input)),
};
