import { consoleText } from '../../src/i18n/console/shell.ts';
import { showLines } from '../kit/dialogs.tsx';
import { fit, widthOf } from '../kit/text-layout.ts';
import type { App } from './app.ts';
import { type Binding, keyLabel } from './keys/key-table.ts';

/** What the two bars and a dialog's frame take of the terminal. */
const FRAME = { width: 6, height: 5 };
const GUTTER = 3;

function drawColumn({ t, theme }: App, bindings: readonly Binding[]): string[] {
  const written = ({ keys, shownAs }: Binding): string => shownAs ?? keys.map((key) => keyLabel(key, t)).join(' ');
  const keysWidth = Math.max(...bindings.map((binding) => widthOf(written(binding))));
  return bindings.map((binding) => {
    const paint = binding.unavailable ? theme.muted : theme.neutral;
    return `${theme.accent(fit(written(binding), keysWidth))}  ${paint(t(binding.label))}`;
  });
}

/** In two columns where that saves scrolling and the terminal is wide enough. */
function drawKeys(app: App, bindings: readonly Binding[]): string[] {
  const { width, height } = app.terminal.size.get();
  const single = drawColumn(app, bindings);
  if (single.length <= height - FRAME.height) return single;
  const half = Math.ceil(bindings.length / 2);
  const [left, right] = [drawColumn(app, bindings.slice(0, half)), drawColumn(app, bindings.slice(half))];
  const leftWidth = Math.max(...left.map(widthOf)) + GUTTER;
  const double = left.map((line, row) => fit(line, leftWidth) + (right[row] ?? ''));
  return double.every((line) => widthOf(line) <= width - FRAME.width) ? double : single;
}

/** Lists the keys that work on the screen as it stands, those that only move last. */
export function showHelp(app: App): Promise<void> {
  const bindings = app.keyTable
    .reachable()
    .filter(({ keys, label, needs }) => keys.length > 0 && label !== consoleText.help && (!needs || app.may(needs)))
    .sort((a, b) => Number(a.hint === false) - Number(b.hint === false));
  return showLines(app, consoleText.keys, drawKeys(app, bindings));
}
