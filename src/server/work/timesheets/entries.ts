import type { Parsed } from '../../../api/index.ts';
import { daysInMonth } from '../../../domain/calendar.ts';
import { fromMicro, sum, toMicro } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import { isInDays, mostPerDate, spellTime } from '../../../domain/work/booked-time.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { refuseDeclined } from '../agreements/quote.ts';
import { serviceOf, servicesNamed } from './entry-service.ts';

export type Entry = Pick<Row<'timesheet_entries'>, 'agreement_id' | 'service_id' | 'day_of_month' | 'day_micro'>;
export type EntryInput = Parsed<'timesheets.create'>['entries'][number];
export type Header = Pick<Row<'timesheets'>, 'customer_id' | 'consultant_id' | 'month'>;

/** A timesheet has one entry for each. */
export function cellOf({ service_id, day_of_month }: Pick<Entry, 'service_id' | 'day_of_month'>): string {
  return `${service_id} ${day_of_month}`;
}

export function asInput({ service_id, day_of_month, day_micro }: Entry): EntryInput {
  return { service: String(service_id), dayOfMonth: day_of_month, day: fromMicro(day_micro) };
}

/** What was booked on a quote before it was declined may stay, or be taken off. */
async function refuseNewOnDeclined(
  { store }: Context,
  entries: readonly Entry[],
  kept: readonly Entry[],
): Promise<void> {
  const before = new Map(kept.map((entry) => [cellOf(entry), entry.day_micro]));
  const added = entries.filter((entry) => entry.day_micro > (before.get(cellOf(entry)) ?? 0));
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
    const cell = { service_id: service.id, day_of_month: input.dayOfMonth };
    if (entries.has(cellOf(cell)))
      throw invalidField(
        `${path}.dayOfMonth`,
        timesheetRuleText.dayTwice({ name: service.name, day: input.dayOfMonth }),
      );
    entries.set(cellOf(cell), { agreement_id: service.agreement_id, ...cell, day_micro: toMicro(input.day) });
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
