import { useContext, useLayoutEffect, useState } from 'react';
import { oneLine } from '../../src/domain/plain-text.ts';
import type { Text } from '../../src/i18n/text.ts';
import { useApp } from './app.ts';
import { LayerContext } from './keys/use-keys.ts';

/** Names the screen in the top bar, after its place in the menu. */
export function useTitle(words: Text | string | undefined): void {
  const { title, t } = useApp();
  const layer = useContext(LayerContext);
  const shown = oneLine(typeof words === 'object' ? t(words) : (words ?? ''));
  useLayoutEffect(() => {
    if (shown === '') return undefined;
    const before = layer > 0 ? title.get() : '';
    title.set(shown);
    return () => title.set(before);
  }, [title, shown, layer]);
}

/** Like `useState`, and the value is still there when the user comes back to this screen. */
export function useRemembered<T>(name: string, initial: T): [T, (value: T) => void] {
  const { history } = useApp();
  const [memory] = useState(history.current.get().memory);
  const [value, setValue] = useState(() => (memory.has(name) ? (memory.get(name) as T) : initial));
  const remember = (next: T): void => {
    memory.set(name, next);
    setValue(() => next);
  };
  return [value, remember];
}

/** While `isUnsaved`, leaving the screen asks first. */
export function useLeaveGuard(isUnsaved: boolean): void {
  const { unsaved } = useApp();
  useLayoutEffect(() => {
    if (!isUnsaved) return undefined;
    const token = {};
    unsaved.add(token);
    return () => void unsaved.delete(token);
  }, [unsaved, isUnsaved]);
}
