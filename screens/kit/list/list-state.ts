import { addMonths, monthOf } from '../../../src/domain/calendar.ts';
import { formatLongMonth } from '../../../src/domain/display.ts';
import { periodNamed, periodPresets } from '../../../src/domain/periods.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { viewText } from '../../../src/i18n/console/views.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import type { Formats } from '../../../src/resources/core/cell.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import type { Resource } from '../../../src/resources/core/resource.ts';
import { isBlank, keyOfOption } from '../form/values.ts';

/** What a list shows. A route's query string says the same. */
export interface View {
  readonly status: string | number | undefined;
  readonly query: string;
  readonly filters: Values;
  readonly sort: { readonly by: string; readonly direction: 'ASC' | 'DESC' } | undefined;
}

/** Where the user is in a list. It is what comes back with them. */
export interface ListState extends View {
  readonly size: number | 'fit';
  /** From 0. */
  readonly page: number;
}

const MONTHS_OFFERED = 24;

const rangeFields: readonly Field[] = [
  { name: 'dateStart', label: listText.from, kind: 'day' },
  { name: 'dateEnd', label: listText.to, kind: 'day' },
  { name: 'amountMin', label: listText.min, kind: 'decimal' },
  { name: 'amountMax', label: listText.max, kind: 'decimal' },
];

/** It stays a name, so that a saved "last month" moves on with the calendar. */
function periodField({ t, globals }: Formats): Field {
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(monthOf(globals.today), -back));
  const choices = [
    ...periodPresets.map((name) => ({ value: name, name, label: viewText.presets[name] })),
    ...months.map((name) => ({ value: name, name, label: verbatim(formatLongMonth(name, t)) })),
  ];
  return {
    name: 'period',
    label: viewText.period,
    kind: 'choice',
    choices,
    onChange: () => ({ dateStart: null, dateEnd: null }),
  };
}

function edgeField(field: Field, edge: 'start' | 'end'): Field {
  return { ...field, kind: 'day', edge, hint: viewText.edgeHint, onChange: () => ({ period: null }) };
}

export function filterFields(formats: Formats, resource: Resource): Field[] {
  return [...(resource.ranges ? rangeFields : []), ...(resource.filters ?? [])].flatMap((field) => {
    if (field.name === 'dateStart') return [periodField(formats), edgeField(field, 'start')];
    return field.name === 'dateEnd' ? edgeField(field, 'end') : field;
  });
}

/** A route's query string takes the list call's own parameters, a status by its name too, and a `period`. */
export function viewFrom(resource: Resource, preset: Readonly<Record<string, string>> | string): View {
  const {
    status,
    query = '',
    sort_by: by,
    sort_dir: direction,
    ...filters
  } = Object.fromEntries(new URLSearchParams(preset));
  return {
    status: resource.statuses?.find(({ name, value }) => name === status || String(value) === status)?.value ?? status,
    query,
    filters,
    sort: by ? { by, direction: direction === 'DESC' ? 'DESC' : 'ASC' } : undefined,
  };
}

function parametersOf({ status, query, filters, sort }: View): Values {
  const given = Object.entries({ ...filters, status, query, sort_by: sort?.by, sort_dir: sort?.direction });
  return Object.fromEntries(given.flatMap(([name, value]) => (isBlank(value) ? [] : [[name, keyOfOption(value)]])));
}

/** What `viewFrom` reads back. */
export function spellView(view: View): string {
  return String(
    new URLSearchParams(
      Object.entries(parametersOf(view)).map(([name, value]): [string, string] => [name, String(value)]),
    ),
  );
}

/** What the list call is sent, less its page. A period that is none is left for the server to refuse. */
export function filterOf({ globals }: Formats, resource: Resource, view: View): Values {
  const { period, ...parameters } = parametersOf(view);
  const year = { start: globals.financial_year_start, end: globals.financial_year_end };
  const days = periodNamed(String(period), globals.today, year);
  const range = days ? { dateStart: days.start, dateEnd: days.end } : period !== undefined && { period };
  return { ...resource.scope, ...range, ...parameters };
}
