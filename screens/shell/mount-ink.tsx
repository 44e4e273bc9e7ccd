import { Box, type DOMElement, type Instance, render } from 'ink';
import { createRef } from 'react';
import type { Parts } from './app.ts';
import { composeFrame } from './compose.ts';

/**
 * Starts Ink on an empty tree, and takes over the drawing of what it lays out. Left to itself it wipes a screen that it
 * fills, loses its place on a resize, and stops drawing when `CI` is set.
 */
export function mountInk({ terminal, inkInput }: Pick<Parts, 'terminal' | 'inkInput'>): Instance {
  const probe = createRef<DOMElement>();
  const ink = render(<Box ref={probe} />, {
    stdin: inkInput.stream,
    stdout: terminal.standIn(),
    exitOnCtrlC: false,
    patchConsole: false,
  });
  const root = probe.current?.parentNode;
  if (!root) throw new Error('Ink did not mount');

  // One key often leads to several commits, and only the last is worth drawing.
  let isDue = false;
  const drawNow = (): void => {
    isDue = false;
    terminal.show(composeFrame(root));
  };
  root.onRender = () => {
    if (!isDue) queueMicrotask(drawNow);
    isDue = true;
  };
  return ink;
}
