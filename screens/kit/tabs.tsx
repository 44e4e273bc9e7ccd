import type { ReactNode } from 'react';
import { type App, useApp } from '../shell/app.ts';
import { Lines } from './lines.tsx';
import { useRegion } from './region.tsx';
import { partAt, widthOf } from './text-layout.ts';

/** The active one is in brackets. When they do not all fit, those before it give way, and are blank here. */
function tabsOf({ theme }: App, labels: readonly string[], active: number, width: number): string[] {
  const tabs = labels.map((label, index) =>
    index === active ? theme.accent(theme.strong(`[${label}]`)) : ` ${label} `,
  );
  let first = 0;
  while (first < active && widthOf(tabs.slice(first, active + 1).join('')) >= width) first += 1;
  return tabs.fill('', 0, first);
}

export function drawTabs(app: App, labels: readonly string[], active: number, width: number): string {
  return tabsOf(app, labels, active, width).join('');
}

interface TabsProps {
  readonly labels: readonly string[];
  readonly active: number;
  onChoose(index: number): void;
}

export function Tabs({ labels, active, onChoose }: TabsProps): ReactNode {
  const tabs = tabsOf(useApp(), labels, active, useRegion().width - 1);
  function click(column: number): void {
    const index = partAt(tabs, column - 1);
    if (index >= 0) onChoose(index);
  }
  return <Lines lines={[` ${tabs.join('')}`]} onClick={({ column }) => click(column)} />;
}
