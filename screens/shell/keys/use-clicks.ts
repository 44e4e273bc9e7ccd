import type { DOMElement } from 'ink';
import { type RefObject, useContext, useLayoutEffect, useRef } from 'react';
import { useApp } from '../app.ts';
import type { ClickTarget } from './click-table.ts';
import { LayerContext } from './use-keys.ts';

/** Answers a ref for the `Box` whose clicks go to `run`. */
export function useClicks(
  run: ClickTarget['run'] | undefined,
  width: number,
  isOnAnyLayer = false,
): RefObject<DOMElement | null> {
  const { clickTargets } = useApp();
  const layer = useContext(LayerContext);
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    if (!run || !box.current) return undefined;
    const target: ClickTarget = { layer: isOnAnyLayer ? 'any' : layer, node: box.current, width, run };
    clickTargets.add(target);
    return () => void clickTargets.delete(target);
  });
  return box;
}
