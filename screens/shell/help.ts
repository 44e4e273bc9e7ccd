import { consoleText } from '../../src/i18n/console.ts';
import { showLines } from '../kit/dialogs.tsx';
import { fit, widthOf } from '../kit/text-layout.ts';
import type { App } from './app.ts';
import { keyLabel } from './key-table.ts';

/** Lists the keys that work on the screen as it stands, those that only move last. */
export function showHelp(app: App): Promise<void> {
  const { t, theme } = app;
  const bindings = app.keyTable
    .reachable()
    .filter(({ keys }) => keys.length > 0)
    .sort((a, b) => Number(a.hint === false) - Number(b.hint === false));
  const rows = bindings.map((binding) => ({
    ...binding,
    shown: binding.shownAs ?? binding.keys.map(keyLabel).join(' '),
  }));
  const keysWidth = Math.max(...rows.map(({ shown }) => widthOf(shown)));
  const lines = rows.map(({ shown, label, unavailable }) => {
    const paint = unavailable ? theme.muted : theme.neutral;
    return `${theme.accent(fit(shown, keysWidth))}  ${paint(t(label))}`;
  });
  return showLines(app, consoleText.keys, lines);
}
