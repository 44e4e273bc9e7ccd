import * as z from 'zod/mini';
import { jsonSchemas } from '../../../src/api/core/scalars.ts';
import { upload } from '../../../src/api/core/shapes.ts';
import { elementOf, shapeOf, unwrap } from '../../../src/api/core/wire.ts';

/** A field takes the first of these that fits it, so that a call is sound but for the one field under test. */
const plausible = [
  1,
  '2026-12-01',
  'Sample',
  'ana@lumen.example',
  'a long passphrase',
  '#123456',
  '+33 3 20 00 00 00',
  'FR',
  'USD',
  'Europe/Paris',
  '123456782',
  '.',
];
const plausibleByName = { supplier: 'okapi', invoice: 2 };

const wrong = [[[]], { value: { nested: [] } }, 1e308, 'a\0b', 'x'.repeat(20_001)];

/** What a field may well accept, and a handler or a column may not bear. */
const extreme = [
  null,
  '',
  0,
  -1,
  2 ** 31,
  999_999_999_999_999,
  -999_999_999_999_999,
  '0.000001',
  '9'.repeat(40),
  '1900-01-01',
  '9999-12-31',
  '%_\\\'"',
  'constructor',
  'é'.repeat(500),
];

const jsonOf = (schema) => jsonSchemas.get(unwrap(schema));
const accepts = (schema, value) => z.safeParse(schema, value).success;

/** A password may hold a NUL, a long text may be long, and a reference may be any number that names nothing. */
function isExcused(schema, value) {
  if (typeof value === 'object' || !accepts(schema, value)) return false;
  return !String(value).includes('\0') || jsonOf(schema)?.format === 'password';
}

function soundValue(schema, name = '') {
  if (unwrap(schema) === upload) return { name: 'sample.txt', bytes: Buffer.from('sample') };
  if (elementOf(schema)) return [soundValue(elementOf(schema))];
  const shape = shapeOf(schema);
  if (!shape)
    return [plausibleByName[name] ?? [], jsonOf(schema)?.enum ?? [], plausible]
      .flat()
      .find((value) => accepts(schema, value));
  const required = Object.entries(shape).filter(([, field]) => !accepts(field, undefined));
  return Object.fromEntries(required.map(([key, field]) => [key, soundValue(field, key)]));
}

/** Each bad value in each place of a schema, down to the fields of its lines. */
export function* casesOf(schema, path = '') {
  if (path) {
    for (const value of wrong) yield { path, bad: value, value, mayPass: isExcused(schema, value) };
    for (const value of extreme.filter((candidate) => accepts(schema, candidate)))
      yield { path, bad: value, value, mayPass: true };
  }
  const element = elementOf(schema);
  if (element) for (const inner of casesOf(element, `${path}[]`)) yield { ...inner, value: [inner.value] };
  for (const [name, field] of Object.entries(shapeOf(schema) ?? {})) {
    const sound = soundValue(schema);
    for (const inner of casesOf(field, `${path}.${name}`)) yield { ...inner, value: { ...sound, [name]: inner.value } };
  }
}
