import { Box } from 'ink';
import { type ReactNode, useEffect } from 'react';
import { printable } from '../../../src/domain/plain-text.ts';
import { Lines } from '../../kit/lines.tsx';
import { useRegion } from '../../kit/region.tsx';
import { fit, wrap } from '../../kit/text-layout.ts';
import { useApp } from '../app.ts';
import { useStore } from '../store.ts';

const TOAST_MS = 5000;
const marks = { success: '✓', info: '·', neutral: '·', warning: '!', danger: '✗' } as const;

/** Covers the top bar for a few seconds or until the next key, which leaves the keys and the totals in view. */
export function ToastLine(): ReactNode {
  const { currentToast, t, theme } = useApp();
  const { width } = useRegion();
  const toast = useStore(currentToast);
  useEffect(() => {
    const timer = toast && setTimeout(() => currentToast.set(undefined), TOAST_MS).unref();
    return () => clearTimeout(timer);
  }, [toast, currentToast]);
  if (!toast) return null;

  const lines = wrap(printable(t(toast.message)), width - 4).slice(0, 4);
  const marked = lines.map((line, index) => ` ${index === 0 ? marks[toast.tone] : ' '} ${line}`);
  return (
    <Box position="absolute">
      <Lines lines={marked.map((line) => theme.strong(theme[toast.tone](fit(line, width))))} />
    </Box>
  );
}
