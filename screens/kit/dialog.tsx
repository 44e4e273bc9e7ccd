import { Box } from 'ink';
import type { ReactNode } from 'react';
import { oneLine } from '../../src/domain/plain-text.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import type { Tone } from '../../src/resources/core/cell.ts';
import { useApp } from '../shell/app.ts';
import { useKeys } from '../shell/keys/use-keys.ts';
import { Lines } from './lines.tsx';
import { Region, useRegion } from './region.tsx';
import { cut, widthOf } from './text-layout.ts';

const DEFAULT_WIDTH = 60;

interface DialogProps {
  readonly title: Text;
  readonly tone?: Tone | undefined;
  /** Of its content, where the terminal has that much. */
  readonly width?: number;
  readonly height: number;
  /** What Esc does. Without it, the dialog cannot be dismissed. */
  readonly onCancel?: (() => void) | undefined;
  readonly children: ReactNode;
}

/** The width that a dialog's content gets, for wrapping text before the dialog's height is known. */
export function useDialogWidth(wanted = DEFAULT_WIDTH): number {
  return Math.max(Math.min(wanted, useRegion().width - 6), 1);
}

/** A frame in the middle of the screen. Show it with `app.dialogs.open`. */
export function Dialog({ title, tone, onCancel, children, ...wanted }: DialogProps): ReactNode {
  const { t, theme } = useApp();
  const around = useRegion();
  const width = useDialogWidth(wanted.width);
  const height = Math.max(Math.min(wanted.height, around.height - 2), 1);
  // Last, so that a `q` typed into the dialog's text is a letter.
  useKeys([onCancel && { keys: ['escape', 'q'], label: consoleText.close, run: onCancel }], { isLast: true });

  const paint = theme[tone ?? 'accent'];
  const heading = cut(oneLine(t(title)), width - 2);
  const frame = [
    `${paint('╭─')} ${theme.strong(heading)} ${paint(`${'─'.repeat(Math.max(width - widthOf(heading) - 1, 0))}╮`)}`,
    ...Array.from({ length: height }, () => paint('│') + ' '.repeat(width + 2) + paint('│')),
    paint(`╰${'─'.repeat(width + 2)}╯`),
  ];
  return (
    <Box
      position="absolute"
      marginLeft={Math.max(Math.floor((around.width - width - 6) / 2), 0)}
      marginTop={Math.max(Math.floor((around.height - height - 2) / 3), 0)}
    >
      <Lines lines={frame.map((line) => ` ${line} `)} />
      <Box position="absolute" marginLeft={3} marginTop={1}>
        <Region width={width} height={height}>
          {children}
        </Region>
      </Box>
    </Box>
  );
}
