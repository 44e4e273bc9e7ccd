import { type ReactNode, useState } from 'react';
import { oneLine } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import { useApp } from '../shell/app.ts';
import type { Close } from '../shell/dialog-stack.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { clamp, useScroll } from './cursor.ts';
import { Dialog, useDialogWidth } from './dialog.tsx';
import { describeFailure } from './failure-text.ts';
import { Lines } from './lines.tsx';
import { QueryInput } from './query-input.tsx';
import { useRegion } from './region.tsx';
import { cut, fit, spread, wrap } from './text-layout.ts';
import type { Loading } from './use-load.ts';

const MAX_ROWS = 10;

export interface Found {
  readonly label: string;
  readonly detail?: string | undefined;
  /** Tab, which a fast typist presses without looking, does not choose it. */
  readonly needsEnter?: boolean;
}

interface SearchDialogProps<Item> {
  readonly title: Text;
  readonly query: string;
  readonly items: readonly Item[];
  /** Where the cursor starts while nothing is typed. */
  readonly initialIndex?: number;
  readonly status: Loading<unknown>;
  readonly close: Close<Item>;
  onQuery(query: string): void;
}

/** A box to type in, over the items that match. */
export function SearchDialog<Item extends Found>(props: SearchDialogProps<Item>): ReactNode {
  const { title, query, items, initialIndex = 0, status, close, onQuery } = props;
  const { t, theme } = useApp();
  const width = useDialogWidth(64);
  const rows = clamp(useRegion().height - 3, 1, MAX_ROWS);
  const [moved, setMoved] = useState<{ query: string; index: number }>();
  const cursor = clamp(moved?.query === query ? moved.index : query === '' ? initialIndex : 0, 0, items.length - 1);
  const top = useScroll(cursor, cursor, items.length, rows);
  const step = (by: number) => () => setMoved({ query, index: (cursor + by + items.length) % (items.length || 1) });
  useKeys([
    items.length > 0 && {
      keys: items[cursor]?.needsEnter ? ['enter'] : ['enter', 'tab'],
      label: consoleText.choose,
      run: () => close(items[cursor]),
    },
    { keys: ['down', 'ctrl+n'], label: consoleText.down, hint: false, run: step(1) },
    { keys: ['up', 'ctrl+p'], label: consoleText.up, hint: false, run: step(-1) },
  ]);

  const lines = items.slice(top, top + rows).map(({ label, detail = '' }, index) => {
    const isCurrent = top + index === cursor;
    const aside = cut(oneLine(detail), Math.floor(width / 2));
    const line = spread(`${isCurrent ? '▸' : ' '} ${oneLine(label)}`, isCurrent ? aside : theme.muted(aside), width);
    return isCurrent ? theme.selected(fit(line, width)) : line;
  });
  if (status.error !== undefined) {
    const { headline, detail } = describeFailure(status.error, t);
    lines.push(...wrap(detail || headline, width).map(theme.danger));
  } else if (items.length === 0 && !status.isLoading) {
    const why = query.trim() === '' ? consoleText.nothingToChoose : consoleText.noMatch;
    lines.push(...wrap(t(why), width - 2).map((line) => theme.muted(`  ${line}`)));
  }
  return (
    <Dialog title={title} width={width} height={rows + 1} onCancel={() => close()}>
      <QueryInput prompt="›" value={query} onChange={onQuery} />
      <Lines lines={lines.slice(0, rows)} onClick={({ row }) => items[top + row] && close(items[top + row])} />
    </Dialog>
  );
}
