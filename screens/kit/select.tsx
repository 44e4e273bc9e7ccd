import { Box, Text } from 'ink';
import SelectInput from 'ink-select-input';
import { type ReactNode, useRef } from 'react';
import { oneLine } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import { useApp } from '../shell/app.ts';
import { useClicks } from '../shell/keys/use-clicks.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { useRegion } from './region.tsx';
import { cut } from './text-layout.ts';

export interface SelectItem<T> {
  readonly label: string;
  readonly value: T;
}

const NUMBERED = 9;

function Indicator({ isSelected }: { isSelected?: boolean }): ReactNode {
  return <Text>{isSelected ? '▸ ' : '  '}</Text>;
}

function Item({ isSelected, label }: { isSelected?: boolean; label: string }): ReactNode {
  const { theme } = useApp();
  const shown = cut(oneLine(label), useRegion().width - 2);
  return <Text>{isSelected ? theme.selected(shown) : shown}</Text>;
}

interface SelectProps<T> {
  readonly items: readonly SelectItem<T>[];
  readonly initialIndex?: number;
  /** A digit then chooses one of the first nine. */
  readonly isNumbered?: boolean | undefined;
  onSelect(value: T): unknown;
}

/** A short fixed list to choose from. */
export function Select<T>({ items, initialIndex = 0, isNumbered = false, onSelect }: SelectProps<T>): ReactNode {
  const { inkInput } = useApp();
  const { width, height } = useRegion();
  const picked = useRef<SelectItem<T>>(undefined);
  // The answer goes through the binding, so that a failure of `onSelect` is shown like any other.
  const choose = (): unknown => {
    inkInput.send('\r');
    return picked.current && onSelect(picked.current.value);
  };
  useKeys([
    items.length > 0 && { keys: ['enter'], label: consoleText.choose, run: choose },
    isNumbered && {
      keys: items.slice(0, NUMBERED).map((_, index) => String(index + 1)),
      shownAs: `1-${Math.min(items.length, NUMBERED)}`,
      hint: items.length > 1,
      label: consoleText.choose,
      run: (key) => items.slice(Number(key) - 1, Number(key)).map(({ value }) => onSelect(value))[0],
    },
    { keys: ['j', 'down', 'tab'], label: consoleText.down, hint: false, run: () => inkInput.send('j') },
    { keys: ['k', 'up', 'shift+tab'], label: consoleText.up, hint: false, run: () => inkInput.send('k') },
  ]);
  // A list that scrolls keeps its place to itself.
  const box = useClicks(({ row }) => items.length <= height && items[row] && onSelect(items[row].value), width);
  return (
    <Box ref={box}>
      <SelectInput
        items={items.map(({ label }, index) => ({
          key: String(index),
          label: isNumbered ? `${index < NUMBERED ? index + 1 : ' '} ${label}` : label,
          value: index,
        }))}
        initialIndex={Math.max(initialIndex, 0)}
        limit={height}
        indicatorComponent={Indicator}
        itemComponent={Item}
        onSelect={({ value }) => {
          picked.current = items[value];
        }}
      />
    </Box>
  );
}
