import type { Parsed } from '../../../api/index.ts';
import { daysInMonth, periodOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { sum, toMicro } from '../../../domain/money.ts';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { isInDays, mostPerDate, spellTime } from '../../../domain/work/booked-time.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { refuseDeclined } from '../agreements/quote.ts';

export type Entry = Pick<Row<'timesheet_entries'>, 'agreement_id' | 'service_id' | 'day_of_month' | 'day_micro'>;
export type EntryInput = Parsed<'timesheets.create'>['entries'][number];
export type Header = Pick<Row<'timesheets'>, 'customer_id' | 'consultant_id' | 'month'>;

type Named = Pick<Row<'services'>, 'id' | 'name' | 'consultant_id'> &
  Pick<Row<'agreements'>, 'number' | 'start_date' | 'end_date' | 'declined_on'>;
/** The services of an agreement, or else of the customer, that have a name. */
type ServicesNamed = (name: string, agreementId: number | undefined) => Promise<readonly Named[]>;

/** Each list is read once, however many entries name a service of it. */
function servicesNamed({ store }: Context, header: Header): ServicesNamed {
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

async function serviceOf(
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

/** What was booked on a quote before it was declined may stay, or be taken off. */
async function refuseNewOnDeclined(
  { store }: Context,
  entries: readonly Entry[],
  kept: readonly Entry[],
): Promise<void> {
  const before = new Map(kept.map((entry) => [`${entry.service_id} ${entry.day_of_month}`, entry.day_micro]));
  const added = entries.filter(
    (entry) => entry.day_micro > (before.get(`${entry.service_id} ${entry.day_of_month}`) ?? 0),
  );
  for (const id of new Set(added.map(({ agreement_id }) => agreement_id)))
    refuseDeclined(await store.get('agreements', id));
}

/** The entries to store, in calendar order within each service. Days of 0 are no entries. */
export async function readEntries(
  context: Context,
  header: Header,
  inputs: readonly EntryInput[],
  kept: readonly Entry[],
): Promise<Entry[]> {
  const services = new Map<string, Row<'services'>>();
  const entries = new Map<string, Entry>();
  const byName = servicesNamed(context, header);
  for (const [index, input] of inputs.entries()) {
    const path = `entries.${index}`;
    const named = `${input.agreement} ${input.service}`;
    const service = services.get(named) ?? (await serviceOf(context, header, input, path, byName));
    services.set(named, service);
    const isReserved = service.consultant_id !== null && service.consultant_id !== header.consultant_id;
    if (isReserved && !kept.some(({ service_id }) => service_id === service.id))
      throw invalidField(`${path}.service`, timesheetRuleText.reserved({ name: service.name }));
    if (input.dayOfMonth > daysInMonth(header.month))
      throw invalidField(
        `${path}.dayOfMonth`,
        timesheetRuleText.noSuchDay({ month: header.month, day: input.dayOfMonth }),
      );
    const most = { unit: service.unit, day: mostPerDate[service.unit] };
    if (Number(input.day) > most.day)
      throw invalidField(
        `${path}.day`,
        timesheetRuleText.tooMuch({ name: service.name, most: spellTime([most], String) }),
      );
    const cell = `${service.id} ${input.dayOfMonth}`;
    if (entries.has(cell))
      throw invalidField(
        `${path}.dayOfMonth`,
        timesheetRuleText.dayTwice({ name: service.name, day: input.dayOfMonth }),
      );
    entries.set(cell, {
      agreement_id: service.agreement_id,
      service_id: service.id,
      day_of_month: input.dayOfMonth,
      day_micro: toMicro(input.day),
    });
  }
  const worked = [...entries.values()].filter(({ day_micro }) => day_micro > 0);
  await refuseNewOnDeclined(context, worked, kept);
  if (worked.length === 0) throw invalidField('entries', ruleText.entriesRequired);
  return worked.sort((a, b) => a.service_id - b.service_id || a.day_of_month - b.day_of_month);
}

/** In millionths of a day. */
export async function daysWorkedMicro({ store }: Context, entries: readonly Entry[]): Promise<number> {
  const services = await Promise.all(entries.map(({ service_id }) => store.get('services', service_id)));
  const inDays = new Set(services.filter(isInDays).map(({ id }) => id));
  return sum(entries.filter(({ service_id }) => inDays.has(service_id)).map(({ day_micro }) => day_micro));
}
