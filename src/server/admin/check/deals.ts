import { toMicro } from '../../../domain/money.ts';
import { mostPerDate } from '../../../domain/work/booked-time.ts';
import { totalPercent } from '../../../domain/work/milestones.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { against, columnsAgainst, type Figures } from './figures.ts';
import { type PartsOf, readParts } from './findings.ts';

const ONE_MICRO = toMicro('1');

function serviceFigures(service: Row<'services'>, index: number): Figures {
  const prefix = `services[${index + 1}].`;
  if (service.kind !== 'recurring') return columnsAgainst(service, { every: null, ahead: 0 }, prefix);
  return service.every ? [] : [[`${prefix}every`, null, 'month, quarter, year']];
}

/** Only a recurring service has a frequency, and milestones share out all of a fixed price. */
export async function dealFigures(
  context: Context,
  agreements: readonly Row<'agreements'>[],
  servicesOf: PartsOf<'services'>,
): Promise<(agreementId: number) => Figures> {
  const milestonesOf = await readParts(context, 'milestones', 'agreement_id', agreements);
  return (id) => {
    const [services, milestones] = [servicesOf(id), milestonesOf(id)];
    const ofServices = services.flatMap(serviceFigures);
    if (milestones.length === 0) return ofServices;
    if (!services.some(({ kind }) => kind === 'fixed'))
      return [...ofServices, ['count(milestones)', milestones.length, 0]];
    return [...ofServices, ...against('sum(milestones.percent)', totalPercent(milestones), '100')];
  };
}

/** No date holds more of a service than its unit allows. */
export async function entryFigures({ store }: Context, entries: readonly Row<'timesheet_entries'>[]): Promise<Figures> {
  const figures: Figures[] = [];
  for (const [index, { service_id, day_micro }] of entries.entries()) {
    if (day_micro <= ONE_MICRO) continue;
    const most = mostPerDate[(await store.get('services', service_id)).unit] * ONE_MICRO;
    figures.push(against(`timesheet_entries[${index + 1}].day_micro`, day_micro, Math.min(day_micro, most)));
  }
  return figures.flat();
}
