import type { Globals } from '../../src/api/areas/people/session.ts';
import { isMonth, periodOf } from '../../src/domain/calendar.ts';
import { invalid, invalidField } from '../../src/domain/problem.ts';
import { parseAmount, parseDay } from '../../src/domain/typed-values.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { type Field, flagOf, type Values } from '../../src/resources/core/field.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { fieldFlag, isBareSwitch } from './field-flags.ts';
import { parseChoice, parseValue } from './typed.ts';

export const dayRangeFlags: readonly Flag[] = [
  { name: 'from', value: 'DATE', field: 'dateStart', help: verbText.fromHelp },
  { name: 'to', value: 'DATE', field: 'dateEnd', help: verbText.toHelp },
];

const amountRangeFlags: readonly Flag[] = [
  { name: 'min', value: 'NUMBER', field: 'amountMin', help: verbText.minHelp },
  { name: 'max', value: 'NUMBER', field: 'amountMax', help: verbText.maxHelp },
];

export type Filterable = Pick<Resource, 'statuses' | 'ranges' | 'filters' | 'scope'>;

export function filterFlags({ statuses, ranges, filters = [] }: Filterable): Flag[] {
  const choices = statuses?.map(({ name }) => name);
  return [
    { name: 'query', value: 'TEXT', help: verbText.queryHelp },
    ...(choices ? [{ name: 'status', value: 'NAME', help: verbText.statusHelp, choices }] : []),
    ...(ranges ? [...dayRangeFlags, ...amountRangeFlags] : []),
    ...filters.map(fieldFlag),
  ];
}

/** `--from` and `--to`. A month stands for its first or its last day. */
export function readDayRange(flags: Flags, { dateFormat, today }: Globals): { dateStart?: string; dateEnd?: string } {
  const read = (name: string, edge: 'start' | 'end'): string | undefined =>
    flags.parsed(name, (typed) => (isMonth(typed) ? periodOf(typed)[edge] : parseDay(typed, dateFormat, today)));
  const [dateStart, dateEnd] = [read('from', 'start'), read('to', 'end')];
  if (dateStart && dateEnd && dateEnd < dateStart)
    throw invalidField('--to', validationText.before({ day: dateStart }));
  return { dateStart, dateEnd };
}

export function withoutUndefined(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** The input of the list call, less its paging. */
export function readFilters({ statuses, filters = [], scope }: Filterable, flags: Flags, globals: Globals): Values {
  const isDayRange = ({ name }: Field): boolean => dayRangeFlags.some(({ field }) => field === name);
  const own = filters
    .filter((field) => !isDayRange(field))
    .map((field) => {
      const value = flags.parsed(flagOf(field), (typed) => {
        // A script's unset variable must not widen the selection to everything.
        if (typed.trim() === '') throw invalid(validationText.required);
        return parseValue(field, typed, globals);
      });
      return [field.name, isBareSwitch(field) ? flags.toggle(flagOf(field)) : value];
    });
  const amount = (typed: string): string => parseAmount(typed, globals.currencies);
  return withoutUndefined({
    query: flags.text('query'),
    status: statuses && flags.parsed('status', (typed) => parseChoice(statuses, typed)),
    ...readDayRange(flags, globals),
    amountMin: flags.parsed('min', amount),
    amountMax: flags.parsed('max', amount),
    ...Object.fromEntries(own),
    ...scope,
  });
}
