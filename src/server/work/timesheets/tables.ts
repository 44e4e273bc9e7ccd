import type { Day, Month } from '../../../domain/calendar.ts';
import type { TimesheetStatus } from '../../../domain/statuses.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import {
  type Bit,
  byUser,
  type CompanyRecord,
  type Defaulted,
  goesWith,
  keeps,
  type Part,
  type Parts,
  type Readers,
  type Records,
  type Words,
} from '../../db/columns.ts';

const itsReaders: Readers<{ id: number }> = async ({ id }, context) =>
  (await import('./visibility.ts')).mayReadTimesheet(context, id);

export const timesheets: Records<
  CompanyRecord & {
    number: string;
    customer_id: number;
    consultant_id: number;
    month: Month;
    days_micro: number;
    status: TimesheetStatus;
    /** Whether some of its time is billed, and none that sells is left. */
    invoiced: Defaulted<Bit>;
    notes: Words;
    attachment: string | null;
    approved_by: number | null;
    approved_on: Day | null;
    /** A change of its days empties this, and `signed_on`. */
    mailed_on: Day | null;
    signed_copy: string | null;
    signed_on: Day | null;
    return_reason: Words;
  }
> = {
  noun: nounText.timesheet,
  plural: nounText.timesheets,
  label: ['number'],
  searched: ['month'],
  names: ['number'],
  references: { customer_id: keeps('contacts'), consultant_id: keeps('users'), approved_by: byUser },
  files: { attachment: itsReaders, signed_copy: itsReaders },
  labels: {
    approved_by: roundTripText.approvedBy,
    approved_on: roundTripText.approvedOn,
    mailed_on: roundTripText.mailedOn,
    signed_copy: roundTripText.sign,
    signed_on: roundTripText.signedOn,
    return_reason: roundTripText.returnReason,
  },
  derived: ['invoiced', 'mailed_on'],
};

export const timesheet_entries: Parts<
  Part & {
    timesheet_id: number;
    agreement_id: number;
    service_id: number;
    day_of_month: number;
    day_micro: number;
  }
> = {
  plural: nounText.timesheetDays,
  references: {
    timesheet_id: goesWith('timesheets'),
    agreement_id: keeps('agreements'),
    service_id: keeps('services'),
  },
};
