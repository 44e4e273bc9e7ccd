import type { Context } from '../../core/context.ts';
import { choose, onlyOne } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';

/** When left out: the one that the user has, or the default one. */
export function chooseLanguage(context: Context, key: string | undefined, current?: number): Promise<Row<'languages'>> {
  return choose(context, 'languages', key, {
    field: 'language',
    current,
    otherwise: () => onlyOne(context.store.from('languages').where('is_default', '=', 1)),
  });
}
