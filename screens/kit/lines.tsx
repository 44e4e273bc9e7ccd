import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { useRegion } from './region.tsx';
import { cut } from './text-layout.ts';

const Line = memo(({ line, width }: { line: string; width: number }) => <Text>{cut(line, width) || ' '}</Text>);

/** Lines that are already styled, cut to the region. Stored text must have been through `oneLine` or `printable`. */
export function Lines({ lines }: { lines: readonly string[] }): ReactNode {
  const { width, height } = useRegion();
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.slice(0, height).map((line, row) => (
        <Line key={row} line={line} width={width} />
      ))}
    </Box>
  );
}
