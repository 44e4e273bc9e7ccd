import { listText } from '../../../src/i18n/console/list.ts';
import type { Field, Values } from '../../../src/resources/core/field.ts';
import type { Resource } from '../../../src/resources/core/resource.ts';
import { isBlank, keyOfOption } from '../form/values.ts';

/** Where the user is in a list. It is what comes back with them. */
export interface ListState {
  readonly status: string | number | undefined;
  readonly query: string;
  readonly filters: Values;
  readonly sort: { readonly by: string; readonly direction: 'ASC' | 'DESC' } | undefined;
  readonly size: number;
  /** From 0. */
  readonly page: number;
}

const rangeFields: readonly Field[] = [
  { name: 'dateStart', label: listText.from, kind: 'day' },
  { name: 'dateEnd', label: listText.to, kind: 'day' },
  { name: 'amountMin', label: listText.min, kind: 'decimal' },
  { name: 'amountMax', label: listText.max, kind: 'decimal' },
];

export function filterFields(resource: Resource): Field[] {
  return [...(resource.ranges ? rangeFields : []), ...(resource.filters ?? [])];
}

/** A route's query string takes the list call's own parameters, and a status by its name too. */
export function stateFromRoute(resource: Resource, preset: Readonly<Record<string, string>>, size: number): ListState {
  const { status, query = '', sort_by: by, sort_dir: direction, ...filters } = preset;
  return {
    status: resource.statuses?.find(({ name, value }) => name === status || String(value) === status)?.value ?? status,
    query,
    filters,
    sort: by ? { by, direction: direction === 'DESC' ? 'DESC' : 'ASC' } : undefined,
    size,
    page: 0,
  };
}

/** What the list call is sent, less its page. */
export function filterOf(resource: Resource, { status, query, filters, sort }: ListState): Values {
  const input = { ...resource.scope, ...filters, status, query, sort_by: sort?.by, sort_dir: sort?.direction };
  const given = Object.entries(input).filter(([, value]) => !isBlank(value));
  return Object.fromEntries(given.map(([name, value]) => [name, keyOfOption(value)]));
}
