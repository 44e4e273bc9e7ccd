import { type Day, workingDays } from '../../../../domain/calendar.ts';
import type { NewRow } from '../../../tables.ts';
import type { Employee } from '../cast.ts';
import { hire } from '../opening.ts';
import type { Stage } from '../stage.ts';
import { MOST_CUSTOMERS, sirenOf } from './clientele.ts';

/** Employees beside the usual few. Answers their ids. */
export async function hireMany(stage: Stage, count: number, start: Day): Promise<number[]> {
  const people = Array.from(
    { length: count },
    (_, index): Employee => [`person${index + 1}`, 'Alix', `Exemple ${index + 1}`, 'ROLE_EMPLOYEE'],
  );
  await hire(stage, start, people);
  const { store } = await stage.contextOn(start);
  const hired = await store.from('users').select('id').where('username', 'like', 'person%').orderBy('id').execute();
  return hired.map(({ id }) => id);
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

/** A few days off for each person in each of the last `months`, and a request from one in ten for the next. */
export async function writeAbsences(stage: Stage, people: readonly number[], months: number): Promise<void> {
  const absences: NewRow<'absences'>[] = [];
  for (let offset = 1 - months; offset <= 1; offset++) {
    const days = workingDays(stage.monthAt(offset), new Set());
    for (const consultant_id of offset > 0 ? people.filter((_, index) => index % 10 === 0) : people) {
      const first = stage.between(0, days.length - 3);
      absences.push({
        consultant_id,
        type: stage.between(1, 3) === 1 ? 'rtt' : 'leave',
        start_date: days[first] ?? '',
        end_date: days[first + stage.between(0, 2)] ?? '',
        status: offset > 0 ? 'requested' : 'approved',
      });
    }
  }
  await (await stage.contextOn(stage.today)).store.append('absences', absences);
}
