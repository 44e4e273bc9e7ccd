import { type ReactNode, type RefObject, useRef, useState } from 'react';
import {
  dayIn,
  dayOfMonthOf,
  daysInMonth,
  isMonth,
  type Month,
  sameWeekdayIn,
  workingDays,
} from '../../../src/domain/calendar.ts';
import { TimesheetStatus } from '../../../src/domain/statuses.ts';
import { isInDays } from '../../../src/domain/work/booked-time.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { calendarText } from '../../../src/i18n/work/timesheet-calendar.ts';
import { chosen } from '../../../src/resources/core/common.ts';
import type { Field, Services, Values } from '../../../src/resources/core/field.ts';
import { describeFailure } from '../../kit/failure-text.ts';
import type { Widget } from '../../kit/form/draw-form.ts';
import { FormView, type FormViewProps } from '../../kit/form/form.tsx';
import type { FormModel } from '../../kit/form/form-model.ts';
import { ResourceForm } from '../../kit/form/resource-form.tsx';
import { wrap } from '../../kit/text-layout.ts';
import { useLoad } from '../../kit/use-load.ts';
import { type App, useApp } from '../../shell/app.ts';
import type { FormScreenProps } from '../../shell/route.ts';
import { useStore } from '../../shell/store.ts';
import { calendarKeys, type Position } from './calendar-keys.ts';
import { type Calendar, drawCalendar, returnLines } from './draw-calendar.ts';
import { bookedServices, distinct, type Entry, type Service } from './entries.ts';
import { loadHolidays } from './holidays.ts';

/** The calendar edits these parts, so none is a stop of the form; they are declared for sending and duplicating. */
const entriesField: Field = {
  name: 'entries',
  label: commonText.days,
  kind: 'lines',
  fields: ['agreement', 'service', 'dayOfMonth', 'day'].map((name) => ({
    name,
    label: commonText.days,
    kind: 'decimal',
    visible: () => false,
  })),
};

const latest = { size: 1, sort_by: 'month', sort_dir: 'DESC' } as const;

function entriesIn(values: Values): readonly Entry[] {
  return (values.entries ?? []) as Entry[];
}

function monthIn({ month }: Values): Month | undefined {
  return typeof month === 'string' && isMonth(month) ? month : undefined;
}

interface Days {
  readonly month: Month;
  readonly entries: readonly Entry[];
}

/** The days that others were moved from, so that stepping through the months loses none on the way. */
const origins = new WeakMap<readonly Entry[], Days>();

/** Another month has other days off, so a copy follows the days of the week. */
async function copiedTo(app: App, month: Month, from: Days): Promise<readonly Entry[]> {
  if (month === from.month) return [...from.entries];
  const working = workingDays(month, new Set((await loadHolidays(app, month)).keys()));
  const entries = from.entries.flatMap((entry) => {
    const day = sameWeekdayIn(month, dayIn(from.month, entry.dayOfMonth));
    return day && working.includes(day) ? { ...entry, dayOfMonth: dayOfMonthOf(day) } : [];
  });
  const count = from.entries.length - entries.length;
  if (count > 0) app.toast(calendarText.daysOff({ count }), 'info');
  return entries.sort((a, b) => a.dayOfMonth - b.dayOfMonth);
}

async function openServices({ client, me }: App, values: Values): Promise<Service[]> {
  const [customer, month] = [chosen(values, 'customer'), monthIn(values)];
  if (customer === undefined || !month) return [];
  const services = await client.call('agreements.serviceOptions', {
    customer,
    month,
    consultant: chosen(values, 'consultant') ?? me?.uid,
  });
  // The calendar opens on the first, and days are what most months are made of.
  return services.toSorted((a, b) => Number(isInDays(b)) - Number(isInDays(a)));
}

/** A biller has no service of their own there, and most likely means someone who is expected there that month. */
async function likelyConsultant(app: App, values: Values): Promise<Values> {
  const [customer, month] = [chosen(values, 'customer'), monthIn(values)];
  if (customer === undefined || !month || !app.may('timesheetsOfOthers')) return {};
  const expected = await app.client.call('timesheets.consultantOptions', { customer, month });
  const current = chosen(values, 'consultant') ?? app.me?.uid;
  if (expected.some(({ value }) => value === current) || (await openServices(app, values)).length > 0) return {};
  return expected[0] ? { consultant: expected[0] } : {};
}

/** `copied` holds the month that a copy's days stand in. */
async function fromMonth(app: App, values: Values, copied: RefObject<Month | undefined>): Promise<Values> {
  const month = monthIn(values);
  if (!month) return {};
  const held = entriesIn(values);
  const from = origins.get(held) ?? { month: copied.current ?? month, entries: held };
  const entries = copied.current
    ? await copiedTo(app, month, from)
    : from.entries.filter(({ dayOfMonth }) => dayOfMonth <= daysInMonth(month));
  origins.set(entries, from);
  copied.current &&= month;
  return { entries, ...(from.entries.length === 0 && (await likelyConsultant(app, values))) };
}

/** The calendar comes after the three fields that decide what it offers. Nothing that the role forbids is offered. */
function withCalendar(app: App, fields: readonly Field[], copied: RefObject<Month | undefined>): Field[] {
  return fields.flatMap((field) => {
    if (field.name === 'customer')
      return {
        ...field,
        onChange: async (values: Values) => ({ entries: [], ...(await likelyConsultant(app, values)) }),
      };
    if (field.name === 'month') return { ...field, onChange: (values: Values) => fromMonth(app, values, copied) };
    if (field.name === 'consultant') return [{ ...field, visible: () => app.may('timesheetsOfOthers') }, entriesField];
    if (field.kind !== 'choice' || app.may('timesheets.approve')) return field;
    return { ...field, choices: field.choices.filter(({ value }) => value !== TimesheetStatus.approved) };
  });
}

interface Offer {
  readonly services: readonly Service[];
  readonly holidays: Calendar['holidays'];
  readonly freeDays: Calendar['freeDays'];
}

async function loadOffer(app: App, values: Values, timesheet: string | undefined): Promise<Offer> {
  const month = monthIn(values);
  if (!month) return { services: [], holidays: new Map(), freeDays: [] };
  const [services, holidays, freeDays] = await Promise.all([
    openServices(app, values),
    loadHolidays(app, month),
    app.client.call('timesheets.freeDays', { month, consultant: chosen(values, 'consultant'), timesheet }),
  ]);
  return { services, holidays, freeDays };
}

function placeholder({ theme }: App, message: string): Widget {
  const draw = (isFocused: boolean, width: number): string[] => [
    '',
    ...wrap(message, width - 2).map((line, row) => (isFocused && row === 0 ? '▸ ' : '  ') + theme.muted(line)),
    '',
  ];
  return { name: entriesField.name, keys: [], draw };
}

function useCalendar(form: FormModel, id: string | undefined): Widget {
  const app = useApp();
  const { values } = useStore(form.state);
  const [position, setPosition] = useState<Position>({ service: '', cursor: 1, typed: '' });
  const [customer, month] = [chosen(values, 'customer'), monthIn(values)];
  // Read again after a save, it would count a new timesheet's own days as another's.
  const offer = useLoad(() => loadOffer(app, values, id), [customer, month, chosen(values, 'consultant')], {
    once: true,
  });

  // The services that it opened with come first, and none changes place as days are typed.
  const entries = entriesIn(values);
  const opening = customer === chosen(form.start.values, 'customer') ? entriesIn(form.start.values) : [];
  const services = distinct([...bookedServices(opening), ...(offer.data?.services ?? []), ...bookedServices(entries)]);
  const service = services.find(({ value }) => value === position.service) ?? services[0];
  if (offer.error !== undefined) return placeholder(app, Object.values(describeFailure(offer.error, app.t)).join(' '));
  if (customer === undefined || !month) return placeholder(app, app.t(calendarText.chooseFirst));
  if (!service) return placeholder(app, offer.isLoading ? '' : app.t(calendarText.noService));

  const cursor = Math.min(position.cursor, daysInMonth(month));
  const { holidays = new Map(), freeDays = [] } = offer.data ?? {};
  const calendar: Calendar = { month, holidays, freeDays, entries, services, service, cursor, typed: position.typed };
  return {
    name: entriesField.name,
    keys: calendarKeys(calendar, {
      moveTo: (changes) => setPosition({ ...position, typed: '', ...changes }),
      store: (changed) => form.change({}, { entries: changed }),
      leave: (by) => form.move(by),
    }),
    draw: (isFocused, width) => drawCalendar(app, calendar, isFocused, width),
  };
}

function CalendarForm(props: FormViewProps & { form: FormModel }): ReactNode {
  // An empty list is sent as it is, so that the answer is the rule's own words.
  const scope = props.form.start.isUpdate ? props.scope : { ...props.scope, entries: [] };
  const app = useApp();
  const reason = props.form.start.isUpdate && props.form.start.values.returnReason;
  const summary = reason ? (_: Values, width: number) => returnLines(app, String(reason), width) : props.summary;
  return (
    <FormView
      {...props}
      summary={summary}
      scope={scope}
      widget={useCalendar(props.form, props.form.start.isUpdate ? String(props.scope?.id) : undefined)}
    />
  );
}

/** Consultants mostly work for the same customer as last month. */
async function withUsualCustomer(preset: Values, { client }: Services): Promise<Values> {
  if (preset.customer !== undefined) return {};
  const { rows } = await client.call('timesheets.list', latest);
  return { customer: rows[0]?.customer };
}

export function TimesheetForm({ resource, ...props }: FormScreenProps): ReactNode {
  const app = useApp();
  const copied = useRef<Month>(undefined);
  const isMonthGiven = props.mode === 'update' || props.preset.month !== undefined;
  function firstOpenField(values: Values): string | undefined {
    if (chosen(values, 'customer') === undefined) return undefined;
    return isMonthGiven ? entriesField.name : 'month';
  }
  return (
    <ResourceForm
      {...props}
      // The month board names the month, and is where its user goes on working.
      {...(isMonthGiven && { onSaved: app.back })}
      resource={app.may('timesheetsOfOthers') ? resource : { ...resource, complete: withUsualCustomer }}
      fields={withCalendar(app, resource.fields, copied)}
      startsOn={firstOpenField}
      view={(view) => {
        if (props.mode === 'duplicate') copied.current ??= monthIn(view.form.start.values);
        return <CalendarForm {...view} />;
      }}
    />
  );
}
