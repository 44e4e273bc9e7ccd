import { type ReactNode, useState } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { useApp } from '../shell/app.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { clamp, cursorKeys } from './cursor.ts';
import { Lines } from './lines.tsx';
import { useRegion } from './region.tsx';
import { spread } from './text-layout.ts';

/** Styled lines that scroll when the region is too short for them. */
export function Panel({ lines, isActive = true }: { lines: readonly string[]; isActive?: boolean }): ReactNode {
  const { t, theme } = useApp();
  const { width, height } = useRegion();
  const [wanted, setTop] = useState(0);
  const scrolls = lines.length > height;
  const room = scrolls ? Math.max(height - 1, 1) : height;
  const lastTop = Math.max(lines.length - room, 0);
  const top = clamp(wanted, 0, lastTop);
  const turn = (key: string): void => setTop(clamp(top + (key === 'pageup' ? -room : room), 0, lastTop));
  useKeys(
    scrolls && isActive
      ? [
          ...cursorKeys(top, lastTop + 1, setTop),
          { keys: ['pagedown', 'pageup', 'space'], label: consoleText.scroll, hint: false, run: turn },
        ]
      : [],
  );
  if (!scrolls) return <Lines lines={lines} />;
  const more = `${top > 0 ? '↑' : ''}${top < lastTop ? `↓ ${t(consoleText.more)}` : ''}`;
  return <Lines lines={[...lines.slice(top, top + room), spread('', theme.muted(more), width)]} />;
}
