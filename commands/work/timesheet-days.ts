import type { Timesheet } from '../../src/api/areas/work/timesheets.ts';
import type { Option } from '../../src/api/core/shapes.ts';
import type { Period } from '../../src/domain/calendar.ts';
import { dayIn, daysInMonth, isMonth, isWithin, type Month, monthOf, periodOf } from '../../src/domain/calendar.ts';
import { type Decimal, decimal, exact } from '../../src/domain/money.ts';
import { fold } from '../../src/domain/plain-text.ts';
import { inField, invalid, invalidField } from '../../src/domain/problem.ts';
import { parseDecimal } from '../../src/domain/typed-values.ts';
import { isInDays, mostPerDate, spellTime } from '../../src/domain/work/booked-time.ts';
import type { ServiceUnit } from '../../src/domain/work/services.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { timesheetCommandText as words } from '../../src/i18n/work/timesheet-commands.ts';
import { chosen } from '../../src/resources/core/common.ts';
import type { Values } from '../../src/resources/core/field.ts';
import { type Booking, type Fill, planBookings } from '../../src/resources/work/timesheet-plan.ts';
import type { Context } from '../core/context.ts';
import { wrongUsage } from '../core/failure.ts';
import type { Flags } from '../core/flags.ts';
import type { Draft, Extension } from '../verbs/write.ts';

type TypedDay = Omit<Booking, 'service'> & { readonly service: string | undefined };

type Offered = Option & { readonly unit: ServiceUnit; readonly reference?: string };

/** What a service that is not offered can take is for the server to say. */
function checkShare(typed: Decimal, unit: ServiceUnit | undefined): void {
  const day = mostPerDate[unit ?? 'unit'];
  if (exact(typed).gte(0) && exact(typed).lte(day)) return;
  if (unit === 'day') throw invalid(words.notShare({ typed }));
  throw invalid(words.notCount({ typed, most: unit ? spellTime([{ unit, day }], String) : day }));
}

function checkFill({ service, share }: Fill, unit: ServiceUnit = 'day'): void {
  if (share !== undefined) checkShare(share, unit);
  else if (unit !== 'day') throw invalid(words.fillNeedsCount({ service }));
}

function parseFill(typed: string): Fill {
  const [, service = typed, share] = /^(.+)=\s*([\d.,]+)\s*$/s.exec(typed) ?? [];
  if (service.trim() === '') throw invalid(validationText.required);
  return { service: service.trim(), share: share === undefined ? undefined : parseDecimal(share) };
}

/** `27`, `27=0.5`, `21-24=0` or `Audit:27=0.5`. */
function parseDays(typed: string, month: Month): TypedDay[] {
  const [, service, from, to = from, share = '1'] = /^(?:(.+):)?\s*(\d+)(?:-(\d+))?(?:=(.+))?$/s.exec(typed) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first <= last)) throw invalid(words.notDays({ typed }));
  if (first < 1 || last > daysInMonth(month)) throw invalid(words.noSuchDay({ month, day: first < 1 ? first : last }));
  const day = parseDecimal(share);
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    service: service?.trim(),
    dayOfMonth: first + index,
    day,
  }));
}

async function offeredServices({ client }: Context, sheet: Values, month?: Month): Promise<(Offered & Period)[]> {
  const scope = { customer: chosen(sheet, 'customer'), consultant: chosen(sheet, 'consultant'), month };
  if (scope.customer === undefined) throw invalidField('customer', validationText.required);
  return client.call('agreements.serviceOptions', scope);
}

/** The service of a `--day` that names none. Beside one in days, those in hours or units must be named. */
function onlyService(all: readonly Offered[]): string {
  const candidates = all.some(isInDays) ? all.filter(isInDays) : all;
  const [only, another] = candidates;
  if (only && !another) return String(only.value);
  const names = candidates.map(({ label }) => label).join(', ');
  throw invalidField('day', only ? words.whichService({ names }) : words.noService);
}

function among<Service extends Offered>(services: readonly Service[], key: string): Service | undefined {
  return (
    services.find(({ value }) => String(value) === key) ??
    services.find(({ label, reference = '' }) => [label, reference].some((name) => fold(name) === fold(key)))
  );
}

/** The customer of the caller's own services that were named, or else of all, if the usual ones leave no doubt. */
async function onlyCustomer({ client }: Context, month: Month, typed: readonly string[]): Promise<Values> {
  const { services } = await client.call('myMonth.get', { month });
  const named = services.filter((service) => typed.some((key) => among([service], key)));
  const open = named.length > 0 ? named : services;
  const likely = open.some(({ usual }) => usual) ? open.filter(({ usual }) => usual) : open;
  const [customer, another] = new Set(likely.map((service) => String(service.customer.value)));
  return another === undefined ? { customer } : {};
}

/** Spells each service one way, so that a typed name meets the stored entries of that service. */
function serviceNamer(known: readonly Option[]): (typed: string) => string {
  const spellings = new Map<string, string>();
  return (typed) => {
    const [match, another] = known.filter(({ label }) => fold(label) === fold(typed));
    if (match && !another) return String(match.value);
    if (!spellings.has(fold(typed))) spellings.set(fold(typed), typed);
    return spellings.get(fold(typed)) ?? typed;
  };
}

async function completeDays(context: Context, flags: Flags, { verb, body, original }: Draft): Promise<Values> {
  const before = original as Timesheet | undefined;
  const month = body.month ?? before?.month ?? monthOf((await context.globals()).today);
  const hasDays = flags.has('fill') || flags.has('day');
  if (!hasDays && verb === 'update') return body;
  if (!hasDays && body.entries) return { month, ...body };
  if (!hasDays && !before) throw wrongUsage(words.needsDays);
  if (typeof month !== 'string' || !isMonth(month))
    throw invalidField('month', validationText.notMonth({ value: String(month) }));

  const entries = before?.entries ?? [];
  const known = [...new Map(entries.map(({ service, unit }) => [service.value, { ...service, unit }])).values()];
  const name = serviceNamer(known);
  const fills = inField('fill', () => flags.list('fill').map(parseFill));
  const typedDays = inField('day', () => flags.list('day').flatMap((typed) => parseDays(typed, month)));
  const isImplied = verb === 'create' && body.customer === undefined && body.consultant === undefined;
  const typedNames = [...fills, ...typedDays].flatMap(({ service }) => service ?? []);
  const implied = isImplied ? await onlyCustomer(context, month, typedNames) : {};
  const sheet = { ...before, ...body, ...implied };
  const offered = await offeredServices(context, sheet, month);
  const isAllOffered = fills.every(({ service }) => among(offered, name(service)));
  const dated = isAllOffered ? offered : [...offered, ...(await offeredServices(context, sheet))];
  const unitOf = (service: string): ServiceUnit | undefined => among([...known, ...offered], name(service))?.unit;
  const filled = fills.map(({ service }) => ({ value: name(service), label: service, unit: unitOf(service) ?? 'day' }));
  // The service being filled, else the timesheet's, else the customer's.
  const usual = (): string => onlyService([filled, known].find(({ length }) => length > 0) ?? offered);
  const days = typedDays.map((typed) => ({ ...typed, service: typed.service ? name(typed.service) : usual() }));
  for (const fill of fills) inField('fill', () => checkFill(fill, unitOf(fill.service)));
  for (const { day, service } of days) inField('day', () => checkShare(day, unitOf(service)));
  const free = await context.client.call('timesheets.freeDays', {
    month,
    consultant: chosen(sheet, 'consultant'),
    timesheet: verb === 'update' ? before?.id : undefined,
  });
  const freeDays = new Map(free.map((day) => [day.dayOfMonth, day]));

  // Another month has other weekends: a copy keeps what still falls on a working day, or starts afresh with --fill.
  const moves = verb === 'duplicate' && month !== before?.month;
  const kept = moves ? entries.filter(({ dayOfMonth }) => fills.length === 0 && freeDays.has(dayOfMonth)) : entries;
  if (fills.length === 0 && kept.length < entries.length)
    context.note(words.daysDropped({ count: entries.length - kept.length, month }));
  const bookings = planBookings({
    stored: kept.map(({ service, dayOfMonth, day }) => ({
      service: String(service.value),
      dayOfMonth,
      day: decimal(day),
    })),
    days,
    fills: fills.map((fill) => ({ ...fill, service: name(fill.service) })),
    freeDays,
    countsDays: (service) => (unitOf(service) ?? 'day') === 'day',
    runsOn: (service, dayOfMonth) => isWithin(dayIn(month, dayOfMonth), among(dated, service) ?? periodOf(month)),
  });
  return { ...body, ...implied, month, entries: bookings };
}

export const timesheetDays: Extension = {
  flags: [
    { name: 'fill', value: 'SERVICE', repeats: true, field: 'entries', help: words.fillHelp },
    { name: 'day', value: 'DAY=SHARE', repeats: true, field: 'entries', help: words.dayHelp },
  ],
  details: [words.aboutDays, words.aboutUnits],
  updateExample: '--day 23-24=0',
  complete: completeDays,
};
