import { endpoints } from '../../../api/areas/work/timesheets.ts';
import { upTo } from '../../../api/core/scalars.ts';
import { parse } from '../../../api/core/validate.ts';
import { dayOfMonthOf, monthOf } from '../../../domain/calendar.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { limits } from '../../../domain/limits.ts';
import { fromMicro, sum, toMicro } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import { forbidden, invalidField } from '../../../domain/problem.ts';
import { TimesheetStatus } from '../../../domain/statuses.ts';
import type { Reading } from '../../../formats/table/columns.ts';
import type { TableRow } from '../../../formats/table/read-rows.ts';
import { dayColumns } from '../../../formats/table/record-columns/days.ts';
import { meaningIn } from '../../../formats/table/words.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { timesheetRuleText } from '../../../i18n/work/timesheet-rules.ts';
import { unitText } from '../../../i18n/work/units.ts';
import type { Context } from '../../core/context.ts';
import { demandPermission } from '../../core/staging.ts';
import type { Row } from '../../tables.ts';
import { asInput, cellOf, type Entry, type Header, readEntries } from '../../work/timesheets/entries.ts';
import { saveTimesheet } from '../../work/timesheets/save.ts';
import type { Job } from './job.ts';

type DaysJob = Job<typeof dayColumns>;

interface WorkedDay {
  readonly row: TableRow<typeof dayColumns>;
  readonly header: Header;
  readonly entry: Entry;
}

const share = upTo(limits.unitsPerDate);
const aliases = { body: 'days', day: 'days', dayOfMonth: 'date', entries: 'days' };

async function readDay({ context, names, headers }: DaysJob, row: WorkedDay['row']): Promise<WorkedDay> {
  const { date, days, ...named } = row.values;
  const day = parse(share, days);
  const consultant_id = Number((await names.id('users', 'consultant', named.consultant)) ?? context.user.id);
  // Checked before anything is compared, which would tell of someone else's days.
  if (consultant_id !== context.user.id && !(await context.may('timesheetsOfOthers')))
    throw forbidden(timesheetRuleText.onlyOwnTimesheets);
  const customer_id = Number(await names.customer(named.customer));
  const agreement = await names.id('agreements', 'agreement', named.agreement);
  const theirs = context.store
    .from('agreements')
    .select('id')
    .where(agreement ? 'id' : 'customer_id', '=', Number(agreement ?? customer_id))
    .$if(!agreement, (query) => query.where('declined_on', 'is', null));
  const service = await names.id('services', 'service', named.service, {
    among: (query) => query.where('agreement_id', 'in', theirs),
    within: `${customer_id} ${agreement}`,
  });
  const header = { customer_id, consultant_id, month: monthOf(date) };
  const { id, agreement_id, name, unit } = await context.store.get('services', Number(service));
  // A file of hours must not pass for days.
  const spellings = [unit, unitText.one[unit].fr].map(fold);
  if (named.unit && !spellings.some((word) => [word, `${word}s`, word[0]].includes(fold(named.unit ?? ''))))
    throw invalidField(
      'unit',
      headers.unit
        ? timesheetRuleText.otherUnit({ name, unit })
        : importRuleText.otherUnit({
            name,
            given: unitText.one[named.unit === 'day' ? 'day' : 'hour'],
            wanted: unitText.one[unit],
          }),
    );
  const entry = { agreement_id, service_id: id, day_of_month: dayOfMonthOf(date), day_micro: toMicro(day) };
  return { row, header, entry };
}

async function storedIn(
  { store }: Context,
  header: Header,
): Promise<{ timesheet: Row<'timesheets'>; entries: Entry[] }[]> {
  const timesheets = await store.rows('timesheets', header);
  return Promise.all(
    timesheets.map(async (timesheet) => ({
      timesheet,
      entries: await store.parts('timesheet_entries', 'timesheet_id', timesheet.id),
    })),
  );
}

/**
 * The days of one consultant, customer and month join the timesheet that is still open, or make a draft. The rows of one
 * service and date add up.
 */
async function importMonth(job: DaysJob, days: readonly [WorkedDay, ...WorkedDay[]]): Promise<void> {
  const { context } = job;
  const [{ header, row: first }] = days;
  const stored = await storedIn(context, header);
  const booked = new Map(
    stored.flatMap(({ timesheet, entries }) => entries.map((entry) => [cellOf(entry), { timesheet, entry }] as const)),
  );
  const added = new Map<string, WorkedDay>();
  for (const parts of groupBy(days, ({ entry }) => cellOf(entry)).values()) {
    const [day, second] = parts;
    const row = second?.row ?? day.row;
    const entry = { ...day.entry, day_micro: sum(parts.map((part) => part.entry.day_micro)) };
    const outcome = await job.attempt(
      row.line,
      async () => {
        const there = booked.get(cellOf(entry));
        if (
          second &&
          entry.day_micro > toMicro('1') &&
          (await context.store.get('services', entry.service_id)).unit === 'day'
        )
          throw invalidField('date', importRuleText.sameDayAsLine({ line: day.row.line }));
        if (there?.entry.day_micro === entry.day_micro) return 'known';
        if (there)
          throw invalidField(
            'days',
            importRuleText.otherDays({ number: there.timesheet.number, days: fromMicro(there.entry.day_micro) }),
          );
        if (entry.day_micro === 0) return 'left-out';
        await readEntries(context, header, [asInput(entry)], []);
        added.set(cellOf(entry), { ...day, entry });
        return 'new';
      },
      aliases,
    );
    job.count(
      outcome,
      parts.map((part) => part.row),
    );
  }

  const [firstAdded] = added.values();
  if (!firstAdded) return;
  const open =
    stored.find(({ timesheet }) => timesheet.status !== TimesheetStatus.approved && !timesheet.invoiced) ?? stored[0];
  const save = async (): Promise<void> => {
    if (open) await demandPermission(context, 'timesheets.update');
    const fields = parse(endpoints.create.input, {
      ...(!open && { number: first.values.number, notes: first.values.notes }),
      customer: header.customer_id,
      consultant: header.consultant_id,
      month: header.month,
      entries: [...(open?.entries ?? []), ...[...added.values()].map(({ entry }) => entry)].map(asInput),
    });
    await saveTimesheet(context, fields, open?.timesheet);
  };
  await job.attempt(firstAdded.row.line, save, aliases);
}

export async function importDays(job: DaysJob, reading: Reading): Promise<void> {
  const days: WorkedDay[] = [];
  const meaningOf = meaningIn(dayColumns.activity.words, reading);
  const isLeftOut = ({ values: { status, billable, activity = '' } }: WorkedDay['row']): boolean =>
    [status, billable ?? meaningOf(activity)].includes('ignored');
  const ignored = job.rows.filter(isLeftOut);
  if (ignored.length > 0) job.context.notify('not-worked', importRuleText.notWorked({ count: ignored.length }));
  await job.each(job.rows, async (row) => {
    if (isLeftOut(row)) return job.count('left-out', [row]);
    const day = await job.attempt(row.line, () => readDay(job, row), aliases);
    if (day) days.push(day);
  });
  const months = groupBy(days, ({ header }) => Object.values(header).join());
  await job.each([...months.values()], (own) => importMonth(job, own));
}
