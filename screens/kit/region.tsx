import { Box } from 'ink';
import { createContext, type ReactNode, useContext, useMemo } from 'react';
import type { Size } from '../shell/terminal.ts';

const RegionContext = createContext<Size>({ width: 80, height: 24 });

/** The room that a component has. Tables, panels and forms fit themselves to it. */
export function useRegion(): Size {
  return useContext(RegionContext);
}

interface RegionProps extends Partial<Size> {
  /** Takes only the lines that its content needs, up to `height`. */
  readonly shrinks?: boolean;
  readonly children?: ReactNode;
}

/** Gives its children a part of the room. What is left out stays as it is. */
export function Region({ shrinks, children, ...wanted }: RegionProps): ReactNode {
  const around = useRegion();
  const width = Math.max(wanted.width ?? around.width, 1);
  const height = Math.max(wanted.height ?? around.height, 1);
  const size = useMemo(() => ({ width, height }), [width, height]);
  return (
    <Box flexDirection="column" flexShrink={0} width={width} height={shrinks ? undefined : height}>
      <RegionContext value={size}>{children}</RegionContext>
    </Box>
  );
}
