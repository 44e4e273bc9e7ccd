import { Box, Text } from 'ink';
import { render } from 'ink-testing-library';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import { Lines } from '../../../screens/kit/lines.tsx';
import { unstyled } from '../../../screens/kit/text-layout.ts';
import { composeFrame } from '../../../screens/shell/compose.ts';

function drawBothWays(tree) {
  const root = createRef();
  const { lastFrame, unmount } = render(<Box ref={root}>{tree}</Box>);
  const frames = { ink: lastFrame().split('\n'), ours: composeFrame(root.current) };
  unmount();
  return frames;
}

test('draws columns and an overlay where Ink itself would', () => {
  const { ink, ours } = drawBothWays(
    <>
      <Lines lines={['menu │', '東京 │', 'Éole │']} />
      <Box flexDirection="column" marginLeft={1} width={12}>
        <Lines lines={['\x1b[1mINV-00001 Paid\x1b[22m']} />
        <Text>some words that wrap</Text>
      </Box>
      <Box position="absolute" marginLeft={9} marginTop={0}>
        <Lines lines={['[ok]']} />
      </Box>
    </>,
  );
  const plain = (lines) => lines.map((line) => unstyled(line).trimEnd());
  expect(plain(ours)).toEqual(plain(ink));
  expect(plain(ours)[0]).toBe('menu │ IN[ok]001 Paid');
});

test('lets no escape sequence but a style through', () => {
  const { ours } = drawBothWays(<Lines lines={['\x1b[1ma\x1b[22m\x1b[2Jb\x07']} />);
  expect(ours).toEqual(['\x1b[1ma\x1b[22m\ufffd[2Jb\ufffd']);
});
