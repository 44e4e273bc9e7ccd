import { periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import type { EntryInput, Header } from './entries.ts';

type Named = Pick<Row<'services'>, 'id' | 'name' | 'consultant_id'> &
  Pick<Row<'agreements'>, 'number' | 'start_date' | 'end_date' | 'declined_on'>;
/** The services of an agreement, or else of the customer, that have a name. */
type ServicesNamed = (name: string, agreementId: number | undefined) => Promise<readonly Named[]>;

/** Each list is read once, however many entries name a service of it. */
export function servicesNamed({ store }: Context, header: Header): ServicesNamed {
  const lists = new Map<number | undefined, ReadonlyMap<string, readonly Named[]>>();
  const read = (agreementId: number | undefined): Promise<Named[]> =>
    store
      .from('services')
      .innerJoin('agreements', 'agreements.id', 'services.agreement_id')
      .select(['services.id', 'name', 'consultant_id', 'number', 'start_date', 'end_date', 'declined_on'])
      .where(agreementId ? 'agreement_id' : 'customer_id', '=', agreementId ?? header.customer_id)
      .orderBy('services.id')
      .execute();
  return async (name, agreementId) => {
    const byName = lists.get(agreementId) ?? groupBy(await read(agreementId), (service) => fold(service.name));
    lists.set(agreementId, byName);
    return byName.get(fold(name)) ?? [];
  };
}

/** A renewed agreement repeats its services' names. Of those, a name means the one that can be booked that month. */
function namesakeFor(
  namesakes: readonly Named[],
  header: Header,
  [field, name]: readonly [field: string, name: string],
): number | undefined {
  if (namesakes.length < 2) return undefined;
  const { start, end } = periodOf(header.month);
  const [only, another] = namesakes.filter(
    ({ start_date, end_date, consultant_id, declined_on }) =>
      !declined_on && start_date <= end && end_date >= start && [null, header.consultant_id].includes(consultant_id),
  );
  if (only && !another) return only.id;
  const candidates = namesakes.map(({ id, number }) => `${id} (${number})`).join(', ');
  throw invalidField(field, recordText.ambiguous({ key: oneLine(name), candidates }));
}

export async function serviceOf(
  context: Context,
  header: Header,
  input: EntryInput,
  path: string,
  named: ServicesNamed,
): Promise<Row<'services'>> {
  const { store } = context;
  const agreement =
    input.agreement === undefined
      ? undefined
      : await find(context, 'agreements', input.agreement, { field: `${path}.agreement` });
  if (agreement && agreement.customer_id !== header.customer_id)
    throw invalidField(`${path}.agreement`, referenceText.otherCustomer({ name: agreement.number }));

  // An id is looked for everywhere, to say whose it is. A name is common, and means the customer's own service.
  const theirs = store
    .from('agreements')
    .select('id')
    .where(agreement ? 'id' : 'customer_id', '=', agreement?.id ?? header.customer_id);
  const isId = /^\d+$/.test(input.service);
  const namesake = isId
    ? undefined
    : namesakeFor(await named(input.service, agreement?.id), header, [`${path}.service`, input.service]);
  const bookable = store
    .from('services')
    .where('agreement_id', 'in', theirs)
    .where((eb) => eb('consultant_id', 'is', null).or('consultant_id', '=', header.consultant_id));
  const service = await find(context, 'services', namesake ?? input.service, {
    field: `${path}.service`,
    among: (query) => (isId ? query : query.where('agreement_id', 'in', theirs)),
    offers: () => bookable,
  });
  const owner = await store.get('agreements', service.agreement_id);
  if (owner.customer_id !== header.customer_id)
    throw invalidField(`${path}.service`, referenceText.otherCustomer({ name: service.name }));
  if (agreement && owner.id !== agreement.id)
    throw invalidField(
      `${path}.service`,
      timesheetRuleText.otherAgreement({ name: service.name, number: agreement.number }),
    );
  return service;
}
