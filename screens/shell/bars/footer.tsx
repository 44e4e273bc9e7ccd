import type { ReactNode } from 'react';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { version } from '../../../src/version.ts';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { partAt, spread, widthOf } from '../../kit/text-layout.ts';
import { useApp } from '../app.ts';
import type { Point } from '../keys/key-reader.ts';
import { type Binding, keyLabel } from '../keys/key-table.ts';
import { runBinding } from '../keys/run-binding.ts';
import { useStore } from '../store.ts';

export const FOOTER_HEIGHT = 2;

const GAP = '  ';

interface Hint {
  readonly binding: Binding;
  readonly drawn: string;
}

function lineOf(hints: readonly Hint[]): string {
  return hints.map(({ drawn }) => drawn).join(GAP);
}

/** Takes from the start of `hints` as many as fit. */
function takeLine(hints: Hint[], width: number): Hint[] {
  let count = 0;
  while (count < hints.length && widthOf(lineOf(hints.slice(0, count + 1))) <= width) count += 1;
  return hints.splice(0, count);
}

export function Footer(): ReactNode {
  const app = useApp();
  const { keyTable, t, theme } = app;
  const width = useRegion().width - 2;
  useStore(keyTable.signature);

  function hintOf(binding: Binding): Hint {
    const { keys, shownAs, label, brief = label } = binding;
    return { binding, drawn: `${theme.accent(shownAs ?? keyLabel(keys[0] ?? '', t))} ${t(brief)}` };
  }
  const shown = keyTable.reachable().filter(({ hint = true, unavailable }) => hint === true && !unavailable);
  // These lead out, or to every other key, so they are the last to give way.
  const isPinned = ({ label }: Binding): boolean =>
    [consoleText.close, consoleText.menu, consoleText.goTo, consoleText.help].includes(label);
  const pinned = shown.filter(isPinned).map(hintOf);
  const hints = shown.filter((binding) => !isPinned(binding)).map(hintOf);
  const stamp = theme.muted(`v${version}`);
  const room = width - widthOf([...pinned.map(({ drawn }) => drawn), stamp, ''].join(GAP));
  const upper = widthOf(lineOf(hints)) <= room ? [] : takeLine(hints, width);
  const lower = [...takeLine(hints, room), ...pinned];
  function click({ row, column }: Point): unknown {
    const line = row === 0 ? upper : lower;
    const key =
      line[
        partAt(
          line.map(({ drawn }) => drawn),
          column - 1,
          GAP.length,
        )
      ]?.binding.keys[0];
    // The footer is not drawn again for a binding that looks the same, so its own may be stale.
    const binding = keyTable.reachable().find(({ keys }) => keys[0] === key);
    return key !== undefined && binding && runBinding(app, binding);
  }
  return (
    <Lines lines={[` ${lineOf(upper)}`, ` ${spread(lineOf(lower), stamp, width)}`]} onClick={click} isAlwaysLive />
  );
}
