import { Box } from 'ink';
import { type ReactNode, useEffect } from 'react';
import { printable } from '../../../src/domain/plain-text.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { version } from '../../../src/version.ts';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { fit, spread, widthOf, wrap } from '../../kit/text-layout.ts';
import { useApp } from '../app.ts';
import { type Binding, keyLabel } from '../keys/key-table.ts';
import { useStore } from '../store.ts';

export const FOOTER_HEIGHT = 2;

const TOAST_MS = 5000;
const GAP = '  ';
const marks = { success: '✓', info: '·', neutral: '·', warning: '!', danger: '✗' } as const;

/** Takes from the start of `hints` as many as fit. */
function takeLine(hints: string[], width: number): string[] {
  let count = 0;
  while (count < hints.length && widthOf(hints.slice(0, count + 1).join(GAP)) <= width) count += 1;
  return hints.splice(0, count);
}

export function Footer(): ReactNode {
  const { keyTable, t, theme } = useApp();
  const width = useRegion().width - 2;
  useStore(keyTable.signature);

  const hintOf = ({ keys, shownAs, label, brief = label }: Binding): string =>
    `${theme.accent(shownAs ?? keyLabel(keys[0] ?? '', t))} ${t(brief)}`;
  const shown = keyTable.reachable().filter(({ hint = true, unavailable }) => hint === true && !unavailable);
  // These lead out, or to every other key, so they are the last to give way.
  const isPinned = ({ label }: Binding): boolean =>
    [consoleText.close, consoleText.menu, consoleText.goTo, consoleText.help].includes(label);
  const pinned = shown.filter(isPinned).map(hintOf);
  const hints = shown.filter((binding) => !isPinned(binding)).map(hintOf);
  const stamp = theme.muted(`v${version}`);
  const room = width - widthOf([...pinned, stamp, ''].join(GAP));
  const upper = widthOf(hints.join(GAP)) <= room ? [] : takeLine(hints, width);
  const lower = [...takeLine(hints, room), ...pinned];
  return <Lines lines={[` ${upper.join(GAP)}`, ` ${spread(lower.join(GAP), stamp, width)}`]} />;
}

/** Covers the footer's upper line for a few seconds or until the next key, and grows upwards when it is long. */
export function ToastLine(): ReactNode {
  const { currentToast, t, theme } = useApp();
  const { width, height } = useRegion();
  const toast = useStore(currentToast);
  useEffect(() => {
    const timer = toast && setTimeout(() => currentToast.set(undefined), TOAST_MS).unref();
    return () => clearTimeout(timer);
  }, [toast, currentToast]);
  if (!toast) return null;

  const lines = wrap(printable(t(toast.message)), width - 4).slice(0, 4);
  const marked = lines.map((line, index) => ` ${index === 0 ? marks[toast.tone] : ' '} ${line}`);
  return (
    <Box position="absolute" marginTop={Math.max(height - 1 - lines.length, 0)}>
      <Lines lines={marked.map((line) => theme.strong(theme[toast.tone](fit(line, width))))} />
    </Box>
  );
}
