import type { Absence } from '../../../src/api/areas/work/absences.ts';
import type { Month } from '../../../src/domain/calendar.ts';
import { addMonths, dayIn, earliest } from '../../../src/domain/calendar.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { isInDays } from '../../../src/domain/work/booked-time.ts';
import { unexplainedIn } from '../../../src/domain/work/presence.ts';
import { monthText } from '../../../src/i18n/books/month.ts';
import { myMonthText as words } from '../../../src/i18n/books/my-month.ts';
import { teamReportText } from '../../../src/i18n/books/team-reports.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { claimText } from '../../../src/i18n/purchases/claims.ts';
import { joined, type Text, verbatim } from '../../../src/i18n/text.ts';
import { absenceText } from '../../../src/i18n/work/absences.ts';
import { calendarText } from '../../../src/i18n/work/timesheet-calendar.ts';
import { timesheetText } from '../../../src/i18n/work/timesheets.ts';
import type { Extra } from '../../../src/resources/books/my-month.ts';
import { extrasOf, spellUnexplained } from '../../../src/resources/books/my-month.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import { choose, confirm, confirmDiscard, inform, showSuccess } from '../../kit/dialogs.tsx';
import { openForm } from '../../kit/form/creation.tsx';
import { deleteRecords } from '../../kit/list/record-keys.ts';
import { fetchRecord, resourceNamed } from '../../kit/list/records.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { calendarKeys, type Position } from '../../work/timesheets/calendar-keys.ts';
import { daysIn, type Entry, entriesOf, withWorkingDays } from '../../work/timesheets/entries.ts';
import type { Shown } from './draw-month.ts';
import type { OwnService } from './sheet.ts';
import { accountOf, type Changes, changesTo, freeDaysFor, lockOn, withRoomFor } from './sheet.ts';

/** What the keys can do to the screen. */
export interface Desk extends Shown {
  readonly typed: string;
  setChanges(changes: Changes): void;
  moveTo(changes: Partial<Position>): void;
  addService(id: OwnService['value']): void;
  showMonth(month: Month): void;
}

async function save(app: App, desk: Desk, submit: boolean): Promise<void> {
  const { month, entries } = desk;
  const open = unexplainedIn(accountOf(month, entries));
  const message = joined([spellUnexplained(open), words.handInAnyway], ' ');
  if (submit && open.length > 0 && !(await confirm(app, { title: words.handIn, message, startsOnNo: true }))) return;
  const cells = [...changesTo(month, entries).values()];
  const { notices = [], timesheets } = await app.client.call('myMonth.save', { month: month.month, cells, submit });
  desk.showMonth(month.month);
  app.refresh();
  const done = submit ? (timesheets.length > 0 ? words.handedIn : words.onlyClaims) : words.saved;
  if (notices.some(({ code }) => code === 'unchanged'))
    await inform(
      app,
      listText.nothingChanged,
      notices.map((notice) => verbatim(notice.message)),
      'warning',
    );
  else if (notices.length > 0) await showSuccess(app, done, notices);
  else app.toast(done);
}

async function fillIn(app: App, desk: Desk, noun: Extra['noun'], id?: number): Promise<void> {
  const { month, entries, services, cursor } = desk;
  const resource = resourceNamed(app, noun);
  const day = dayIn(month.month, cursor);
  // Among several missions, only one that is booked on that day is a safe guess.
  const [mission] =
    services.length === 1 ? services : services.filter((one) => daysIn(entriesOf(entries, one), cursor) !== '0');
  const preset = {
    consultant: month.consultant,
    ...(noun === 'absence' ? { from: day } : { date: earliest(day, app.globals.today), agreement: mission?.agreement }),
  };
  const saved = resource && (await openForm(app, resource, preset, id?.toString()));
  if (!saved || noun !== 'absence') return;
  const { from: start, to: end } = saved as Absence;
  const after = await app.client.call('myMonth.get', { month: month.month });
  const trimmed = withRoomFor(after, entries, { start, end });
  desk.setChanges(changesTo(after, trimmed));
  if (after.timesheets.length > 0 && changesTo(after, trimmed).size > 0) app.toast(words.daysTakenOff, 'warning');
}

async function change(app: App, desk: Desk): Promise<void> {
  const items = extrasOf(desk.month, app).map((extra) => ({
    label: oneLine(`${extra.name} · ${showCell(extra.status, app)}`),
    value: extra,
  }));
  const extra = await choose(app, words.change, items);
  const resource = extra && resourceNamed(app, extra.noun);
  if (!resource) return;
  const verbs = [listText.edit, listText.delete].map((label) => ({ label: app.t(label), value: label }));
  const verb = await choose(app, verbatim(oneLine(extra.name)), verbs);
  if (verb === listText.edit) await fillIn(app, desk, extra.noun, extra.id);
  else if (verb) await deleteRecords({ app, resource, rows: [await fetchRecord(app, resource, extra.id)] });
}

async function addService(app: App, desk: Desk, others: readonly OwnService[]): Promise<void> {
  const items = others.map(({ value, label, customer }) => ({ value, label: oneLine(`${customer.label} › ${label}`) }));
  const id = await choose(app, words.addService, items);
  if (id !== undefined) desk.addService(id);
}

/** The timesheet calendar's own keys, with a way round the services and one to fill a day of the week. */
function dayKeys(desk: Desk): Binding[] {
  const { month, entries, services, cursor, typed, moveTo } = desk;
  const nobody = { value: '', label: '', agreement: { value: '', label: '' }, unit: 'day' } as const;
  const service = desk.service ?? nobody;
  const freeDays = desk.service ? freeDaysFor(month, desk.service) : [];
  const locked = desk.service ? lockOn(month, desk.service) : words.noService;
  const store = (changed: readonly Entry[]): void => desk.setChanges(changesTo(month, changed));
  const calendar = { month: month.month, holidays: new Map(), freeDays, entries, services: [], service, cursor, typed };
  const turn = (by: number) => () =>
    moveTo({
      service: services.at((services.findIndex(({ value }) => value === service.value) + by) % services.length)?.value,
    });
  const weekdays = freeDays.filter(({ dayOfMonth }) => (dayOfMonth - cursor) % 7 === 0);
  const brief = { w: words.fill } as Readonly<Record<string, Text>>;
  return [
    ...calendarKeys(calendar, { moveTo, store, locked, leave: () => undefined }).map((binding) => {
      const [key = ''] = binding.keys;
      return {
        ...binding,
        brief: brief[key],
        hint: key === 'w' || key === 'space' ? true : (binding.hint ?? ('palette' as const)),
      };
    }),
    {
      keys: ['W'],
      label: words.fillWeekday,
      hint: 'palette',
      unavailable: isInDays(service) ? locked : calendarText.onlyDaysFill,
      run: () => store(withWorkingDays(entries, service, weekdays)),
    },
    ...(services.length > 1
      ? [
          { keys: ['tab'], label: calendarText.nextService, brief: teamReportText.service, run: turn(1) },
          { keys: ['shift+tab'], label: calendarText.previousService, hint: false, run: turn(-1) },
        ]
      : []),
  ];
}

export function monthKeys(app: App, desk: Desk): Binding[] {
  const { month, services, isUnsaved } = desk;
  const others = month.services.filter((service) => !services.includes(service));
  const step = (by: number) => async () =>
    (!isUnsaved || (await confirmDiscard(app))) && desk.showMonth(addMonths(month.month, by));
  const days = dayKeys(desk);
  const isFill = ({ keys }: Binding): boolean => keys[0] === 'w';
  return [
    ...days.filter(isFill),
    {
      keys: ['S'],
      label: words.handIn,
      brief: timesheetText.handIn,
      needs: 'myMonth.save',
      run: () => save(app, desk, true),
    },
    {
      keys: ['a'],
      label: absenceText.labels.create,
      brief: words.absence,
      needs: 'absences.create',
      run: () => fillIn(app, desk, 'absence'),
    },
    {
      keys: ['c'],
      label: claimText.labels.create,
      brief: words.claim,
      needs: 'claims.create',
      run: () => fillIn(app, desk, 'claim'),
    },
    ...days.filter((binding) => !isFill(binding)).toReversed(),
    { keys: ['ctrl+s'], label: words.save, needs: 'myMonth.save', run: () => save(app, desk, false) },
    {
      keys: ['e'],
      label: words.change,
      brief: listText.edit,
      unavailable: month.absences.length + month.claims.length > 0 ? undefined : words.nothingToChange,
      run: () => change(app, desk),
    },
    {
      keys: ['n', '+'],
      label: words.addService,
      unavailable: others.length > 0 ? undefined : words.noOtherService,
      run: () => addService(app, desk, others),
    },
    { keys: ['<', '['], label: monthText.previous, run: step(-1) },
    { keys: ['>', ']'], label: monthText.next, run: step(1) },
  ];
}
