import type { Option } from '../../../api/core/shapes.ts';
import type { Parsed } from '../../../api/index.ts';
import type { Month } from '../../../domain/calendar.ts';
import { AgreementStatus, UserStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import { listOptions, pickable } from '../../core/listing.ts';
import { toOption } from '../../core/lookup.ts';
import { contactFilter } from '../../reference/choices.ts';
import { assignmentsOf } from './assignments.ts';

async function expectedAt(context: Context, customerId: number, month: Month): Promise<number[]> {
  const ids = (await context.store.rows('agreements', { customer_id: customerId })).map(({ id }) => id);
  const assignments = ids.length > 0 ? await assignmentsOf(context, month, ids) : [];
  return assignments
    .sort((a, b) => Number(a.timesheetId !== null) - Number(b.timesheetId !== null))
    .flatMap(({ consultantId }) => consultantId ?? []);
}

export async function consultantOptions(
  context: Context,
  input: Parsed<'timesheets.consultantOptions'>,
): Promise<Option[]> {
  const present = context.store
    .from('users')
    .where('status', 'in', [UserStatus.pending, UserStatus.active])
    .orderBy('search');
  const staff = (await context.may('timesheetsOfOthers')) ? present : present.where('id', '=', context.user.id);
  const customerId = await contactFilter(context, 'customer', input.customer);
  if (customerId === undefined || !input.month) return listOptions('users', staff, input.query);
  const expected = await expectedAt(context, customerId, input.month);
  const users = expected.length > 0 ? await pickable('users', staff.where('id', 'in', expected), input.query) : [];
  return users.sort((a, b) => expected.indexOf(a.id) - expected.indexOf(b.id)).map((user) => toOption('users', user));
}

export async function customerOptions(
  context: Context,
  { query }: Parsed<'timesheets.customerOptions'>,
): Promise<Option[]> {
  const { store, user } = context;
  if (!(await context.may('contacts.options'))) return [];
  const customers = store.from('contacts').where('kind', '=', 'customer').where('enabled', '=', 1).orderBy('search');
  if (await context.may('timesheetsOfOthers')) return listOptions('contacts', customers, query);
  const services = store
    .from('services')
    .where((eb) => eb('consultant_id', 'is', null).or('consultant_id', '=', user.id));
  const open = store
    .from('agreements')
    .select('customer_id')
    .where('declined_on', 'is', null)
    .where('status', '!=', AgreementStatus.closed)
    .where('id', 'in', services.select('agreement_id'));
  const workedFor = store.from('timesheets').select('customer_id').where('consultant_id', '=', user.id);
  return listOptions(
    'contacts',
    customers.where((eb) => eb('id', 'in', open).or('id', 'in', workedFor)),
    query,
  );
}
