import type { Month } from '../../../domain/calendar.ts';
import type { TimesheetStatus } from '../../../domain/statuses.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import {
  type Bit,
  type CompanyRecord,
  type Defaulted,
  goesWith,
  keeps,
  type Part,
  type Parts,
  type Records,
  type Words,
} from '../../db/columns.ts';

export const timesheets: Records<
  CompanyRecord & {
    number: string;
    customer_id: number;
    consultant_id: number;
    month: Month;
    days_micro: number;
    status: TimesheetStatus;
    /** Whether each of its agreements has a billing. */
    invoiced: Defaulted<Bit>;
    notes: Words;
    attachment: string | null;
  }
> = {
  noun: nounText.timesheet,
  plural: nounText.timesheets,
  label: ['number'],
  searched: ['month'],
  names: ['number'],
  references: { customer_id: keeps('contacts'), consultant_id: keeps('users') },
  files: { attachment: async ({ id }, context) => (await import('./visibility.ts')).mayReadTimesheet(context, id) },
  derived: ['invoiced'],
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
