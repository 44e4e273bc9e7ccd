import type { Month } from '../../../domain/calendar.ts';
import type { InvoiceFacts } from '../../../domain/findings/facts.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Context } from '../../core/context.ts';
import { optionOf } from '../../core/record-options.ts';
import { type Assignment, assignmentsOf } from '../../work/timesheets/assignments.ts';
import { sells } from '../../work/timesheets/bookings.ts';
import { holdOn } from '../../work/timesheets/status.ts';

type LeftOut = InvoiceFacts['leftOut'];

export const nothingLeftOut: LeftOut = { waiting: [], unsigned: [], missing: [] };

/** By agreement, the time of a month that would be on its grouped invoice if it were entered, approved and signed. */
export async function leftOutIn(
  context: Context,
  month: Month,
  agreementIds: readonly number[],
): Promise<Map<number, LeftOut>> {
  const { store } = context;
  const billings = await store
    .from('billings')
    .select(['agreement_id', 'timesheet_id'])
    .where('agreement_id', 'in', agreementIds)
    .where((eb) => eb('kind', '=', 'whole').or(eb('kind', '=', 'time').and('month', '=', month)))
    .execute();
  const billed = new Set(billings.map((billing) => `${billing.agreement_id} ${billing.timesheet_id}`));
  // Nobody waits for time that is only a cost, nor for hours and units, which many months have none of.
  const soldByDay = await store
    .from('services')
    .select(['agreement_id', 'consultant_id'])
    .where('agreement_id', 'in', agreementIds)
    .where('kind', '=', 'time')
    .where('unit', '=', 'day')
    .where('sale_price', '!=', '0')
    .execute();
  const sellers = new Set(soldByDay.map((service) => `${service.agreement_id} ${service.consultant_id}`));

  async function gapsOf({ agreementId, consultantId, timesheetId, bookings }: Assignment): Promise<LeftOut> {
    if (billed.has(`${agreementId} null`) || billed.has(`${agreementId} ${timesheetId}`)) return nothingLeftOut;
    if (timesheetId !== null) {
      const timesheet = await store.get('timesheets', timesheetId);
      const hold = bookings.some(sells) && holdOn(timesheet, await store.get('contacts', timesheet.customer_id));
      return hold ? { ...nothingLeftOut, [hold]: [timesheet.number] } : nothingLeftOut;
    }
    // The board also expects those who booked lately. That is a guess, and holds no invoice back.
    if (consultantId === null || !sellers.has(`${agreementId} ${consultantId}`)) return nothingLeftOut;
    return { ...nothingLeftOut, missing: [(await optionOf(context, 'users', consultantId)).label] };
  }
  const assignments = groupBy(await assignmentsOf(context, month, agreementIds), ({ agreementId }) => agreementId);
  return new Map(
    await Promise.all(
      [...assignments].map(async ([id, own]) => {
        const gaps = await Promise.all(own.map(gapsOf));
        return [
          id,
          {
            waiting: gaps.flatMap((gap) => gap.waiting),
            unsigned: gaps.flatMap((gap) => gap.unsigned),
            missing: gaps.flatMap((gap) => gap.missing),
          },
        ] as const;
      }),
    ),
  );
}
