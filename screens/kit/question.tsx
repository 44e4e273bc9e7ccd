import { type ReactNode, useState } from 'react';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Tone } from '../../src/resources/core/cell.ts';
import { useApp } from '../shell/app.ts';
import type { Close } from '../shell/dialog-stack.ts';
import type { Point } from '../shell/keys/key-reader.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { Dialog, useDialogWidth } from './dialog.tsx';
import { Lines } from './lines.tsx';
import { Panel } from './panel.tsx';
import { Region, useRegion } from './region.tsx';
import { fit, partAt, widthOf, wrap } from './text-layout.ts';

export interface Button<T> {
  readonly label: Text;
  readonly value: T;
  readonly keys?: readonly string[];
}

export interface QuestionOptions<T> {
  readonly title: Text;
  readonly tone?: Tone | undefined;
  /** Safe for the terminal; they are wrapped here. */
  readonly paragraphs: readonly string[];
  readonly buttons: readonly Button<T>[];
  readonly initialIndex?: number;
}

/** Text over a row of buttons. */
export function Question<T>(props: QuestionOptions<T> & { close: Close<T> }): ReactNode {
  const { title, tone, paragraphs, buttons, initialIndex = 0, close } = props;
  const { t, theme } = useApp();
  const [cursor, setCursor] = useState(initialIndex);
  const drawn = buttons.map(({ label }, index) =>
    index === cursor ? theme.selected(`[ ${t(label)} ]`) : `  ${t(label)}  `,
  );
  const row = drawn.join(' ');
  const width = useDialogWidth(Math.max(60, widthOf(row)));
  const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, width));
  const height = Math.min(lines.length, useRegion().height - 4);
  const step = (by: number) => () => setCursor((cursor + by + buttons.length) % buttons.length);
  const current = buttons[cursor];
  useKeys(
    [
      current && {
        keys: ['enter'],
        label: buttons.length > 1 ? consoleText.choose : current.label,
        run: () => close(current.value),
      },
      ...buttons.map(({ keys, label, value }) => keys && { keys, label, run: () => close(value) }),
      buttons.length > 1 && {
        keys: ['tab', 'right', 'l'],
        label: consoleText.otherAnswer,
        hint: 'palette',
        run: step(1),
      },
      buttons.length > 1 && {
        keys: ['shift+tab', 'left', 'h'],
        label: consoleText.otherAnswer,
        hint: false,
        run: step(-1),
      },
    ],
    { isQuestion: true },
  );
  function click({ row: line, column }: Point): void {
    const button = buttons[partAt(drawn, column - (width - widthOf(row)), 1)];
    if (line === 1 && button) close(button.value);
  }
  return (
    <Dialog title={title} tone={tone} width={width} height={height + 2} onCancel={() => close()}>
      <Region height={height}>
        <Panel lines={lines} />
      </Region>
      <Lines lines={['', fit(row, width, 'right')]} onClick={click} />
    </Dialog>
  );
}
