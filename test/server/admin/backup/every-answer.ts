import * as z from 'zod/mini';
import { jsonSchemas } from '../../../../src/api/core/scalars.ts';
import { download } from '../../../../src/api/core/shapes.ts';
import { unwrap } from '../../../../src/api/core/wire.ts';
import { loadAllEndpoints } from '../../../../src/api/index.ts';

const samples = [1, '2026-11', '2026-11-15', 'a'];

const choicesOf = (field) => jsonSchemas.get(unwrap(field))?.enum;

/** The inputs that a read needs, with each choice of what it requires and, for a list, each sort in each direction. */
function inputsOf({ shape }) {
  let inputs = [shape.size ? { size: 1000 } : {}];
  for (const [name, field] of Object.entries(shape)) {
    const values = z.safeParse(field, undefined).success
      ? undefined
      : (choicesOf(field) ?? samples.filter((value) => z.safeParse(field, value).success).slice(0, 1));
    if (values) inputs = inputs.flatMap((input) => values.map((value) => ({ ...input, [name]: value })));
  }
  const sorts = (shape.sort_by ? choicesOf(shape.sort_by) : []).flatMap((sort_by) =>
    ['ASC', 'DESC'].map((sort_dir) => ({ sort_by, sort_dir })),
  );
  const variants = [
    {},
    ...sorts,
    ...(shape.query ? [{ query: 'É' }] : []),
    ...(shape.totals ? [{ totals: true }] : []),
  ];
  return inputs.flatMap((input) => variants.map((variant) => ({ ...input, ...variant })));
}

/** What every GET of the endpoint table answers, by call. */
export async function everyAnswer(client) {
  const answers = {};
  for (const [name, endpoint] of await loadAllEndpoints()) {
    if (!endpoint.route.startsWith('GET ') || endpoint.secret || endpoint.output === download) continue;
    for (const input of inputsOf(endpoint.input))
      answers[`${name} ${JSON.stringify(input)}`] = await client.send(name, input);
  }
  return answers;
}
