import { createContext, useContext, useLayoutEffect, useMemo } from 'react';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { type App, useApp } from '../app.ts';
import type { Binding, Scope } from './key-table.ts';

export const LayerContext = createContext(0);

function asPermitted(app: App, binding: Binding): Binding {
  if (!binding.needs || app.may(binding.needs)) return binding;
  return { ...binding, hint: false, unavailable: consoleText.notYourRole({ action: binding.label }) };
}

/** Binds keys for as long as the component is shown. Falsy entries are left out. */
export function useKeys(
  bindings: readonly (Binding | false | undefined)[],
  options: Omit<Scope, 'bindings'> = {},
): void {
  const app = useApp();
  const { keyTable } = app;
  const layer = useContext(LayerContext);
  const placement = useMemo(() => ({ layer, order: keyTable.nextOrder() }), [layer, keyTable]);
  const offered = bindings.flatMap((binding) => (binding ? asPermitted(app, binding) : []));
  useLayoutEffect(() => keyTable.set(placement, { ...options, bindings: offered }));
  useLayoutEffect(() => () => keyTable.set(placement, undefined), [keyTable, placement]);
}

/** Puts them under a heading of the help, but for those that only move. */
export function grouped(group: Text, bindings: readonly (Binding | false | undefined)[]): Binding[] {
  const isMove = ({ hint, keys }: Binding): boolean => hint === false && keys[0] !== 'escape';
  return bindings.flatMap((binding) => (binding ? (isMove(binding) ? binding : { ...binding, group }) : []));
}
