import { groupBy } from '../../src/domain/group-by.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import { showLines } from '../kit/dialogs.tsx';
import { fit, widthOf } from '../kit/text-layout.ts';
import type { App } from './app.ts';
import { type Binding, keyLabel } from './keys/key-table.ts';

/** What the two bars and a dialog's frame take of the terminal. */
const FRAME = { width: 6, height: 5 };
const GUTTER = 3;

function groupOf({ group, hint }: Binding): Text {
  return group ?? (hint === false ? consoleText.moving : consoleText.thisScreen);
}

function drawGroup({ t, theme }: App, group: Text, bindings: readonly Binding[]): string[] {
  const written = ({ keys, shownAs }: Binding): string => shownAs ?? keys.map((key) => keyLabel(key, t)).join(' ');
  const keysWidth = Math.max(...bindings.map((binding) => widthOf(written(binding))));
  const lines = bindings.map((binding) => {
    const paint = binding.unavailable ? theme.muted : theme.neutral;
    return `${theme.accent(fit(written(binding), keysWidth))}  ${paint(t(binding.label))}`;
  });
  return ['', theme.strong(t(group)), ...lines];
}

/** In two columns of whole groups, where that saves scrolling and the terminal is wide enough. */
function layOut(app: App, groups: readonly string[][]): string[] {
  const { width, height } = app.terminal.size.get();
  const single = groups.flat().slice(1);
  if (single.length <= height - FRAME.height) return single;
  const doubles = groups.slice(1).map((_, index) => {
    const [left = [], right = []] = [groups.slice(0, index + 1), groups.slice(index + 1)].map((side) =>
      side.flat().slice(1),
    );
    const leftWidth = Math.max(...left.map(widthOf)) + GUTTER;
    const length = Math.max(left.length, right.length);
    return Array.from({ length }, (_, row) => fit(left[row] ?? '', leftWidth) + (right[row] ?? ''));
  });
  const fitting = doubles.filter((lines) => lines.every((line) => widthOf(line) <= width - FRAME.width));
  return fitting.sort((a, b) => a.length - b.length)[0] ?? single;
}

/** Lists the keys that work on the screen as it stands: its own first, and those of every screen last. */
export function showHelp(app: App): Promise<void> {
  const rankOf = (binding: Binding): number => [consoleText.moving, consoleText.everywhere].indexOf(groupOf(binding));
  const bindings = app.keyTable
    .reachable()
    .filter(({ label, needs }) => label !== consoleText.help && (!needs || app.may(needs)))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const groups = [...groupBy(bindings, groupOf)].map(([group, own]) => drawGroup(app, group, own));
  return showLines(app, consoleText.keys, layOut(app, groups));
}
