import type { Resource } from '../../src/resources/core/resource.ts';
import type { Verb } from '../core/command.ts';
import { writeVerbs } from '../verbs/write.ts';

/** A new currency is written as the default one is, unless its flags say otherwise. */
export function verbs(resource: Resource): Verb[] {
  return writeVerbs(resource, {
    flags: [],
    async complete(context, _, { verb, body }) {
      if (verb !== 'create') return body;
      const { symbolPosition, decimalMark, thousandSeparator } = (await context.globals()).currency;
      return { symbolPosition, decimalMark, thousandSeparator, ...body };
    },
  });
}
