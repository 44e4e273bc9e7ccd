import { fold } from '../../../domain/plain-text.ts';
import type { Context } from '../../core/context.ts';
import { type AnyPermission, allPermissions } from '../roles/holdings.ts';
import type { Kind } from './kinds.ts';
import { french, translated } from './wording.ts';

/** The permissions, as the caller reads them, that have every word typed: as stored, as shown or in French. */
export async function searchPermissions(context: Context, kind: Kind, query = ''): Promise<AnyPermission[]> {
  const words = fold(query).split(/\s+/);
  const found: AnyPermission[] = [];
  for (const row of await allPermissions(context, kind)) {
    const [shown, inFrench] = [await translated(row, context.t), await translated(row, french)];
    const known = `${row.search} ${fold([shown.name, shown.description, inFrench.name, inFrench.description].join(' '))}`;
    if (words.every((word) => known.includes(word))) found.push(shown);
  }
  return found;
}

function comparable(name: string): string {
  return fold(name).replaceAll('’', "'");
}

/** The uid of the one permission whose translated name is `key`. Any other key is left for `find`. */
export async function storedKey(context: Context, kind: Kind, key: string): Promise<string> {
  const rows = await allPermissions(context, kind);
  const isKey = ({ name }: AnyPermission): boolean => comparable(name) === comparable(key);
  if (rows.some(isKey)) return key;
  for (const t of [context.t, french]) {
    const [named, another] = (await Promise.all(rows.map((row) => translated(row, t)))).filter(isKey);
    if (named && !another) return named.uid;
  }
  return key;
}
