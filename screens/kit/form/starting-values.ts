import type { Option } from '../../../src/api/core/shapes.ts';
import { isDay } from '../../../src/domain/calendar.ts';
import { unlessForbidden } from '../../../src/domain/problem.ts';
import type { Field, Services, Values } from '../../../src/resources/core/field.ts';
import { type FieldOf, isBlank, isOption } from './values.ts';

export async function fetchOptions(
  { client }: Services,
  field: FieldOf<'reference'>,
  values: Values,
  query = '',
): Promise<Option[]> {
  const { endpoint, input } = field.options(values);
  return (await client.invoke(endpoint, { ...input, ...(query && { query }) })) as Option[];
}

/** Without options, as when the role may not list them, the field stays as it is and its picker says why. */
function optionsIfAny(services: Services, field: FieldOf<'reference'>, values: Values): Promise<Option[]> {
  return fetchOptions(services, field, values).catch(() => []);
}

/** Gives a label to each reference that is only an id, as when it comes from a route. */
export async function withLabels(services: Services, fields: readonly Field[], values: Values): Promise<Values> {
  const labelled = { ...values };
  for (const field of fields) {
    const value = values[field.name];
    if (field.kind !== 'reference' || isBlank(value) || isOption(value)) continue;
    const options = await optionsIfAny(services, field, values);
    labelled[field.name] = options.find((option) => String(option.value) === String(value)) ?? value;
  }
  return labelled;
}

async function startingValue(services: Services, field: Field, values: Values, form: Values): Promise<unknown> {
  const proposed = await field.propose?.(form, services);
  if (proposed !== undefined) return proposed;
  if (field.kind === 'lines' && field.required) return [await startingValues(services, field.fields, {}, form)];
  if (field.kind !== 'reference' || !field.prefill) return field.initial?.(services.globals);
  const [first, second] = await optionsIfAny(services, field, values);
  return field.prefill === 'first' || !second ? first : undefined;
}

/** What a new record or line starts with: `given`, and each other field's obvious value. A line is given its `form`. */
export async function startingValues(
  services: Services,
  fields: readonly Field[],
  given: Values,
  form = given,
): Promise<Values> {
  const missing = fields.filter(({ name }) => given[name] === undefined);
  const found = await Promise.all(
    missing.map(async (field) => [field.name, await startingValue(services, field, given, form)]),
  );
  return { ...(await withLabels(services, fields, given)), ...Object.fromEntries(found) };
}

/** Nothing that was `given` changes. A role that may not read what a field looks up fills the rest by hand. */
export async function followingPresets(
  services: Services,
  fields: readonly Field[],
  starting: Values,
  given: Values,
): Promise<Values> {
  let values = starting;
  for (const { name, kind, onChange } of fields) {
    if (kind !== 'reference' || isBlank(given[name]) || !onChange) continue;
    const changes = Object.entries((await unlessForbidden(Promise.resolve(onChange(values, services)))) ?? {});
    values = { ...values, ...Object.fromEntries(changes.filter(([changed]) => given[changed] === undefined)) };
  }
  return values;
}

/** A month stands for its first day. */
function dayIn(value: unknown): string | undefined {
  return typeof value === 'string' ? [value, `${value}-01`].find(isDay) : undefined;
}

/** The next number of each series, by field. A role that may not read it sees none, and still gets it on saving. */
export async function nextNumbers(
  { client }: Services,
  fields: readonly Field[],
  values: Values,
): Promise<Record<string, string>> {
  const numbers: Record<string, string> = {};
  for (const field of fields) {
    if (field.kind !== 'number') continue;
    const date = field.datedBy && dayIn(values[field.datedBy]);
    const series = await client
      .invoke(field.series.endpoint, { ...field.series.input, ...(date && { date }) })
      .catch(() => ({ next: '' }));
    numbers[field.name] = (series as { next: string }).next;
  }
  return numbers;
}
