import { createContext, useContext, useLayoutEffect, useMemo } from 'react';
import { useApp } from './app.ts';
import type { Binding, Scope } from './key-table.ts';

export const LayerContext = createContext(0);

/** Binds keys for as long as the component is shown. Falsy entries are left out. */
export function useKeys(
  bindings: readonly (Binding | false | undefined)[],
  options: Omit<Scope, 'bindings'> = {},
): void {
  const { keyTable } = useApp();
  const layer = useContext(LayerContext);
  const placement = useMemo(() => ({ layer, order: keyTable.nextOrder() }), [layer, keyTable]);
  useLayoutEffect(() => keyTable.set(placement, { ...options, bindings: bindings.filter((binding) => !!binding) }));
  useLayoutEffect(() => () => keyTable.set(placement, undefined), [keyTable, placement]);
}
