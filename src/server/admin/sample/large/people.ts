import { type Day, workingDays } from '../../../../domain/calendar.ts';
import type { NewRow } from '../../../tables.ts';
import { type Employee, staff } from '../cast.ts';
import { hire } from '../opening.ts';
import type { Stage } from '../stage.ts';
import { MOST_CUSTOMERS, sirenOf } from './clientele.ts';

const ROLE = 'ROLE_CONSULTANT';

/** Hires consultants until there are `count`, and answers the ids of all, the usual few first. */
export async function hireUpTo(stage: Stage, count: number, start: Day): Promise<number[]> {
  const usual = staff.filter(([, , , role]) => role === ROLE).length;
  const recruits = Array.from(
    { length: Math.max(count - usual, 0) },
    (_, index): Employee => [`consultant${index + 1}`, 'Alix', `Exemple ${index + 1}`, ROLE],
  );
  await hire(stage, start, recruits);
  const { store } = await stage.contextOn(start);
  const [role] = await store.rows('roles', { name: ROLE });
  return (await store.rows('users', { role_id: role?.id ?? 0 })).map(({ id }) => id);
}

/** Answers the ids of all the firm's vendors. */
export async function addVendors(stage: Stage, count: number, start: Day): Promise<number[]> {
  for (let number = 1; number <= count; number++)
    await stage.call(start, 'contacts.create', {
      roleName: 'ROLE_VENDOR',
      username: `vendor${number}`,
      company: `Fournitures Exemple ${number}`,
      firstname: 'Sacha',
      lastname: 'Exemple',
      email: `compta@vendor${number}.example`,
      address: `${number} avenue des Exemples`,
      postalCode: '59000',
      city: 'Lille',
      country: 'FR',
      registration: sirenOf(MOST_CUSTOMERS + number),
      phone: '+33 3 53 01 20 00',
      website: `https://vendor${number}.example`,
    });
  const { store } = await stage.contextOn(start);
  return (await store.rows('contacts', { kind: 'vendor' })).map(({ id }) => id);
}

/**
 * `count` short absences over `months`, up to the next one, whose own are still to approve. Last month has none, since its
 * timesheets are full. The people take turns, and nobody has two in a month.
 */
export async function writeAbsences(
  stage: Stage,
  people: readonly number[],
  months: number,
  count: number,
): Promise<void> {
  const offsets = Array.from({ length: months }, (_, index) => index - months + 2).filter((offset) => offset !== -1);
  const absences: NewRow<'absences'>[] = [];
  for (const [index, offset] of offsets.entries()) {
    const days = workingDays(stage.monthAt(offset), new Set());
    const upTo = Math.min(Math.round((count * (index + 1)) / offsets.length), absences.length + people.length);
    while (absences.length < upTo) {
      const first = stage.between(0, days.length - 3);
      absences.push({
        consultant_id: people[absences.length % people.length] ?? 0,
        type: stage.between(1, 3) === 1 ? 'rtt' : 'leave',
        start_date: days[first] ?? '',
        end_date: days[first + stage.between(0, 2)] ?? '',
        status: offset > 0 ? 'requested' : 'approved',
      });
    }
  }
  await (await stage.contextOn(stage.today)).store.append('absences', absences);
}
