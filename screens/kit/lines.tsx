import { Box, Transform } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Point } from '../shell/keys/key-reader.ts';
import { useClicks } from '../shell/keys/use-clicks.ts';
import { useRegion } from './region.tsx';
import { cut, widthOf } from './text-layout.ts';

/** Ink is given one character to measure, since measuring a line that is not ASCII takes it a millisecond. */
const Line = memo(({ line }: { line: string }) => <Transform transform={() => line}>.</Transform>);

interface LinesProps {
  readonly lines: readonly string[];
  readonly onClick?: ((point: Point) => unknown) | undefined;
  /** It takes clicks under a dialog too. */
  readonly isAlwaysLive?: boolean;
}

function Clickable({
  onClick,
  isAlwaysLive,
  children,
}: Omit<LinesProps, 'lines'> & { children: ReactNode }): ReactNode {
  const box = useClicks(onClick, useRegion().width, isAlwaysLive);
  return (
    <Box ref={box} flexShrink={0}>
      {children}
    </Box>
  );
}

/** Lines that are already styled, cut to the region. Stored text must have been through `oneLine` or `printable`. */
export function Lines({ lines, ...clicks }: LinesProps): ReactNode {
  const { width, height } = useRegion();
  const shown = lines.slice(0, height).map((line) => cut(line, width));
  const drawn = (
    <Box flexDirection="column" flexShrink={0} width={Math.max(0, ...shown.map(widthOf))}>
      {shown.map((line, row) => (
        <Line key={row} line={line} />
      ))}
    </Box>
  );
  return clicks.onClick ? <Clickable {...clicks}>{drawn}</Clickable> : drawn;
}
