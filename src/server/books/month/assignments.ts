import { sql } from 'kysely';
import { addMonths, type Month, periodOf } from '../../../domain/calendar.ts';
import { AgreementStatus, UserStatus } from '../../../domain/statuses.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

/** How long after their last day on an agreement a consultant whom it does not name is still expected on it. */
const EXPECTED_FOR_MONTHS = 2;

/** One consultant on one agreement in a month: with a timesheet's days there, or expected and without one. */
export interface Assignment {
  readonly agreementId: number;
  readonly consultantId: number | null;
  readonly timesheetId: number | null;
  /** In millionths of a day, by service id. */
  readonly days: ReadonlyMap<number, number>;
}

export async function workedIn({ store }: Context, month: Month): Promise<Assignment[]> {
  const sums = await store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .select(['timesheet_id', 'consultant_id', 'agreement_id', 'service_id', sql<number>`sum(day_micro)`.as('micro')])
    .where('month', '=', month)
    .groupBy(['timesheet_id', 'consultant_id', 'agreement_id', 'service_id'])
    .orderBy('timesheet_id')
    .orderBy('agreement_id')
    .execute();
  const assignments = new Map<string, Assignment & { days: Map<number, number> }>();
  for (const { timesheet_id, consultant_id, agreement_id, service_id, micro } of sums) {
    const key = `${timesheet_id} ${agreement_id}`;
    const assignment = assignments.get(key) ?? {
      agreementId: agreement_id,
      consultantId: consultant_id,
      timesheetId: timesheet_id,
      days: new Map(),
    };
    assignments.set(key, assignment);
    assignment.days.set(service_id, micro);
  }
  return [...assignments.values()];
}

/** For each agreement, those whom a service names and those who lately booked days on it, if they still work here. */
async function expectedConsultants({ store }: Context, month: Month): Promise<Map<number, Set<number>>> {
  const present = [UserStatus.pending, UserStatus.active];
  const named = await store
    .from('services')
    .innerJoin('users', 'users.id', 'services.consultant_id')
    .select(['agreement_id', 'users.id'])
    .where('users.status', 'in', present)
    .execute();
  const lately = await store
    .from('timesheets')
    .innerJoin('timesheet_entries', 'timesheet_entries.timesheet_id', 'timesheets.id')
    .innerJoin('services', 'services.id', 'service_id')
    .innerJoin('users', 'users.id', 'timesheets.consultant_id')
    .select(['services.agreement_id', 'users.id'])
    .distinct()
    .where('month', '>=', addMonths(month, -EXPECTED_FOR_MONTHS))
    .where('month', '<', month)
    .where('services.consultant_id', 'is', null)
    .where('users.status', 'in', present)
    .execute();
  const expected = new Map<number, Set<number>>();
  for (const { agreement_id, id } of [...named, ...lately])
    expected.set(agreement_id, (expected.get(agreement_id) ?? new Set<number>()).add(id));
  return expected;
}

function runningIn({ store }: Context, month: Month): Promise<Pick<Row<'agreements'>, 'id'>[]> {
  const { start, end } = periodOf(month);
  return store
    .from('agreements')
    .select('id')
    .where('status', '=', AgreementStatus.active)
    .where('start_date', '<=', end)
    .where('end_date', '>=', start)
    .execute();
}

/** All the work of a month, whatever its agreement's status, and the gaps that the Active agreements still have. */
export async function assignmentsOf(context: Context, month: Month): Promise<Assignment[]> {
  const worked = await workedIn(context, month);
  const expected = await expectedConsultants(context, month);
  const covered = new Set(
    worked.flatMap(({ agreementId, consultantId }) => [`${agreementId} ${consultantId}`, `${agreementId} null`]),
  );
  const gaps = (await runningIn(context, month)).flatMap(({ id: agreementId }) =>
    [...(expected.get(agreementId) ?? [null])]
      .filter((consultantId) => !covered.has(`${agreementId} ${consultantId}`))
      .map((consultantId): Assignment => ({ agreementId, consultantId, timesheetId: null, days: new Map() })),
  );
  return [...worked, ...gaps].sort(
    (a, b) => a.agreementId - b.agreementId || (a.consultantId ?? 0) - (b.consultantId ?? 0),
  );
}
