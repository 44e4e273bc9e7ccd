import type { Binding } from '../shell/key-table.ts';
import type { ListContext } from '../shell/route.ts';

/** The keys that every list gets, given its resource and its current filter. */
export function listKeys(_context: ListContext): readonly Binding[] {
  return [];
}
