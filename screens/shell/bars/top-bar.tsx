import { type ReactNode, useMemo } from 'react';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { cut, spread, widthOf } from '../../kit/text-layout.ts';
import { useApp } from '../app.ts';
import { useStore } from '../store.ts';
import { menuOf, placeOf } from './menu-entries.ts';
import type { Notification } from './notifications.ts';
import { inBrief } from './notifications.ts';

/** A trail that is too long loses its start, as its end names what is on the screen. */
function lastThatFit(crumbs: readonly string[], width: number): string {
  const whole = crumbs.join(' › ');
  return crumbs.length > 1 && widthOf(whole) > width ? lastThatFit(crumbs.slice(1), width) : whole;
}

export function TopBar({ notifications }: { notifications: readonly Notification[] }): ReactNode {
  const app = useApp();
  const { t, theme, me, globals } = app;
  const width = useRegion().width - 2;
  const title = useStore(app.title);
  const menu = useMemo(() => menuOf(app), [app]);
  const place = placeOf(app, menu, useStore(app.history.current).path);

  const trail = [place?.group.label, place?.entry.label].flatMap((label) => (label ? [t(label)] : []));
  const crumbs = lastThatFit([...new Set([...trail, title].filter(Boolean))], width);
  const alerts = inBrief(notifications).map(({ label, tone }) => theme[tone](t(label)));
  const user = theme.muted(cut(oneLine(me?.username ?? ''), 16));
  const product = theme.accent('Comptoir');
  const brand = globals.company ? `${product} · ${cut(oneLine(globals.company), 28)}` : product;

  // From the fullest to the barest: where the user is matters most.
  const layouts = [
    [`${brand}   ${theme.strong(crumbs)}`, [...alerts, user]],
    [`${product}  ${theme.strong(crumbs)}`, [...alerts, user]],
    [theme.strong(crumbs), [...alerts, user]],
    [theme.strong(crumbs), alerts],
    [theme.strong(crumbs), [user]],
  ] as const;
  const fitting = layouts.find(([left, right]) => widthOf(left) + widthOf(right.join('  ')) + 2 <= width);
  const [left, right] = fitting ?? [theme.strong(crumbs), []];
  return <Lines lines={[` ${spread(left, right.join('  '), width)}`]} />;
}
