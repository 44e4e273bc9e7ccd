import { Box, Transform } from 'ink';
import { memo, type ReactNode } from 'react';
import { useRegion } from './region.tsx';
import { cut, widthOf } from './text-layout.ts';

/** Ink is given one character to measure, since measuring a line that is not ASCII takes it a millisecond. */
const Line = memo(({ line }: { line: string }) => <Transform transform={() => line}>.</Transform>);

/** Lines that are already styled, cut to the region. Stored text must have been through `oneLine` or `printable`. */
export function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  const { width, height } = useRegion();
  const shown = lines.slice(0, height).map((line) => cut(line, width));
  return (
    <Box flexDirection="column" flexShrink={0} width={Math.max(0, ...shown.map(widthOf))}>
      {shown.map((line, row) => (
        <Line key={row} line={line} />
      ))}
    </Box>
  );
}
