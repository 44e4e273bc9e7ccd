import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Text } from '../../../src/i18n/text.ts';
import { Lines } from '../../kit/lines.tsx';
import { Region, useRegion } from '../../kit/region.tsx';
import { wrap } from '../../kit/text-layout.ts';
import { useApp } from '../../shell/app.ts';

const WIDTH = 72;

/** A heading over a narrow column in the middle of the screen, for what comes before signing in. */
export function Card({ title, intro, children }: { title: Text; intro: Text; children?: ReactNode }): ReactNode {
  const { t, theme } = useApp();
  const around = useRegion();
  const width = Math.min(WIDTH, around.width);
  const head = ['', theme.accent(theme.strong(t(title))), ...wrap(t(intro), width - 2), ''].map((line) => `  ${line}`);
  return (
    <Box marginLeft={Math.floor((around.width - width) / 2)}>
      <Region width={width}>
        <Lines lines={head} />
        <Region height={Math.min(around.height - head.length, 18)}>{children}</Region>
      </Region>
    </Box>
  );
}
