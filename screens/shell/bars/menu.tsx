import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { sum } from '../../../src/domain/money.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { cursorKeys, windowAround } from '../../kit/cursor.ts';
import { Lines } from '../../kit/lines.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { fit } from '../../kit/text-layout.ts';
import { type App, useApp } from '../app.ts';
import type { Close } from '../dialog-stack.ts';
import type { Point } from '../keys/key-reader.ts';
import { useKeys } from '../keys/use-keys.ts';
import { SIDE_BAR_WIDTH } from '../room.ts';
import { useStore } from '../store.ts';
import { type MenuEntry, type MenuGroup, menuOf, placeOf } from './menu-entries.ts';
import type { Notification } from './notifications.ts';

interface MenuProps {
  readonly notifications: readonly Notification[];
}

/** Without an entry, it is its group's heading. */
interface MenuRow {
  readonly group: MenuGroup;
  readonly entry?: MenuEntry | undefined;
}

function rowsOf(menu: readonly MenuGroup[], unfolded: MenuGroup | undefined): MenuRow[] {
  return menu.flatMap((group) => [
    ...(group.label ? [{ group }] : []),
    ...(group === unfolded || !group.label ? group.entries.map((entry) => ({ group, entry })) : []),
  ]);
}

function MenuLines(
  props: MenuProps & { rows: MenuRow[]; marked: number; isFocused: boolean; go(entry: MenuEntry): unknown },
): ReactNode {
  const { rows, marked, isFocused, notifications, go } = props;
  const { t, theme } = useApp();
  const { height } = useRegion();
  const countOf = ({ route }: MenuEntry): number =>
    sum(notifications.filter((found) => found.route.split('?')[0] === route).map(({ count }) => count));
  const lines = rows.map(({ group, entry }, index) => {
    const isFolded = !entry && rows[index + 1]?.group !== group;
    const count = entry ? countOf(entry) : isFolded ? sum(group.entries.map(countOf)) : 0;
    const badge = count > 0 ? ` ${count}` : '';
    const label = entry?.label ?? group.label;
    const name = `${entry && group.label ? '  ' : ''}${label ? t(label) : ''}${isFolded ? ' ›' : ''}`;
    const line = `${index === marked ? '▸' : ' '} ${fit(name, SIDE_BAR_WIDTH - 4 - badge.length)}${badge} `;
    if (index !== marked) return line;
    return isFocused ? theme.selected(line) : theme.accent(line);
  });
  const shown = windowAround(lines, marked, height);
  const blank = ' '.repeat(SIDE_BAR_WIDTH - 1);
  function click({ row }: Point): unknown {
    const clicked = windowAround(rows, marked, height)[row];
    const entry = clicked?.entry ?? clicked?.group.entries[0];
    return entry && go(entry);
  }
  return (
    <Region width={SIDE_BAR_WIDTH}>
      <Lines
        lines={Array.from({ length: height }, (_, row) => (shown[row] ?? blank) + theme.muted('│'))}
        onClick={click}
      />
    </Region>
  );
}

export function SideBar({ notifications }: MenuProps): ReactNode {
  const app = useApp();
  const menu = useMemo(() => menuOf(app), [app]);
  const place = placeOf(app, menu, useStore(app.history.current).path);
  const rows = rowsOf(menu, place?.group);
  const marked = rows.findIndex(({ entry }) => entry && entry === place?.entry);
  return (
    <MenuLines rows={rows} marked={marked} isFocused={false} notifications={notifications} go={({ run }) => run()} />
  );
}

function Menu({ notifications, close }: MenuProps & { close: Close<MenuEntry> }): ReactNode {
  const app = useApp();
  const [menu] = useState(() => menuOf(app));
  const [place] = useState(() => placeOf(app, menu, app.history.current.get().path));
  const [unfolded, setUnfolded] = useState(place?.group);
  const [at, setAt] = useState<MenuRow | undefined>(place);
  const rows = rowsOf(menu, unfolded);
  const cursor = Math.max(
    rows.findIndex(({ group, entry }) => group === at?.group && entry === at.entry),
    0,
  );
  const row = rows[cursor];

  function enter(): void {
    if (row && !row.entry) {
      setUnfolded(row.group);
      setAt({ group: row.group, entry: row.group.entries[0] });
    } else close(row?.entry);
  }
  function fold(): void {
    setUnfolded(undefined);
    if (row?.group.label) setAt({ group: row.group });
  }
  useKeys([
    { keys: ['enter', 'l', 'right'], label: consoleText.open, run: enter },
    { keys: ['left', 'h'], label: consoleText.fold, run: fold },
    { keys: ['escape', 'm', 'q'], label: consoleText.close, run: () => close() },
    ...cursorKeys(cursor, rows.length, (index) => setAt(rows[index])),
  ]);
  return (
    <Box position="absolute">
      <MenuLines rows={rows} marked={cursor} isFocused notifications={notifications} go={close} />
    </Box>
  );
}

/** Takes the side bar's place, or covers the screen's edge when that is folded away. */
export async function openMenu(app: App, notifications: readonly Notification[]): Promise<void> {
  const entry = await app.dialogs.open<MenuEntry>((close) => <Menu notifications={notifications} close={close} />);
  await entry?.run();
}
