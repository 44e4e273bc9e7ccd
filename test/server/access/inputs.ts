import * as z from 'zod/mini';
import { jsonSchemas, reference } from '../../../src/api/core/scalars.ts';
import { optionalFile, uploadedFile } from '../../../src/api/core/shapes.ts';
import { elementOf, shapeOf, unwrap } from '../../../src/api/core/wire.ts';
import { TODAY } from '../../support/firm.ts';
import { recordsFor } from './records.ts';
import { specifics } from './specifics.ts';

/** Every place in an endpoint's input that names a record or a file, however deep. */
export function slotsOf(endpoint, schema = endpoint.input, path = []) {
  const inner = unwrap(schema);
  const isFile =
    inner === uploadedFile || inner === unwrap(optionalFile) || `${endpoint.name} ${path}` === 'files.get name';
  if (isFile || inner === reference || path.join() === 'id') return [{ path, isFile }];
  if (elementOf(inner)) return slotsOf(endpoint, elementOf(inner), [...path, 0]);
  return Object.entries(shapeOf(inner) ?? {}).flatMap(([name, field]) => slotsOf(endpoint, field, [...path, name]));
}

function plainValue(schema, word, { name }) {
  const unique = word + name.split('.')[0];
  const file = { name: 'picture.png', bytes: Buffer.from('a picture') };
  const guesses = [
    unique,
    word,
    `${unique}@example.com`,
    `/${word}`,
    TODAY,
    1,
    2030,
    '+33 3 53 01 00 00',
    'a long passphrase',
    file,
    {},
  ];
  return [...(jsonSchemas.get(schema)?.enum ?? []), ...guesses].find((guess) => z.safeParse(schema, guess).success);
}

/** The least that the endpoint takes, over what is `given`. With a slot, it also holds `value` there. */
export function inputWith(world, caller, endpoint, given, slot, value, word = 'Tried') {
  const slots = slotsOf(endpoint);
  async function build(schema, known, path) {
    const isOnTheWay = slot && path.every((part, depth) => slot.path[depth] === part);
    if (isOnTheWay && path.length === slot.path.length) return value;
    const inner = unwrap(schema);
    if (!isOnTheWay && inner !== schema && known === undefined) return undefined;
    if (elementOf(inner)) return [await build(elementOf(inner), known?.[0], [...path, 0]), ...(known?.slice(1) ?? [])];
    if (shapeOf(inner)) {
      const fields = [];
      for (const [name, field] of Object.entries(shapeOf(inner)))
        fields.push([name, await build(field, known?.[name], [...path, name])]);
      return Object.fromEntries(fields.filter(([, filled]) => filled !== undefined));
    }
    const own = known === undefined && slots.find((each) => each.path.join() === path.join());
    return own
      ? (await recordsFor(world, caller, endpoint, own))[0].keys[0]
      : (known ?? plainValue(inner, word, endpoint));
  }
  return build(endpoint.input, given, []);
}

/** Inputs from the caller's own company: one for each record that the path can name, as some are in the wrong state. */
export async function inputsFor(world, caller, endpoint, word = 'Tried') {
  const given = await specifics[endpoint.name]?.({ ...world, ...caller, word });
  const input = await inputWith(world, caller, endpoint, given, undefined, undefined, word);
  const slot = slotsOf(endpoint).find(({ path }) => endpoint.route.includes(`{${path}}`));
  if (!slot) return [input];
  const records = await recordsFor(world, caller, endpoint, slot);
  return records.map(({ keys }) => ({ ...input, [slot.path[0]]: keys[0] }));
}
