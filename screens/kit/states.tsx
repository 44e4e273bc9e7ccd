import { Text as InkText } from 'ink';
import Spinner from 'ink-spinner';
import { type ReactNode, useEffect, useState } from 'react';
import { printable } from '../../src/domain/plain-text.ts';
import { isProblem } from '../../src/domain/problem.ts';
import { consoleText } from '../../src/i18n/console/shell.ts';
import type { Text } from '../../src/i18n/text.ts';
import { useApp } from '../shell/app.ts';
import { describeFailure } from './failure-text.ts';
import { Lines } from './lines.tsx';
import { useRegion } from './region.tsx';
import { wrap } from './text-layout.ts';
import type { Loading } from './use-load.ts';

/** Work that ends sooner shows no spinner, which would only flicker. */
export const SPINNER_DELAY_MS = 200;

/** Refusals that asking again would only repeat. */
const FINAL_STATUSES = [400, 403, 404, 422];

export function Busy({ message }: { message: Text }): ReactNode {
  const { t } = useApp();
  return (
    <InkText>
      <Spinner /> {t(message)}
    </InkText>
  );
}

function Waiting(): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SPINNER_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow ? <Busy message={consoleText.loading} /> : null;
}

/** An empty state, or any other sentence in place of content. */
export function Notice({ message }: { message: Text }): ReactNode {
  const { t } = useApp();
  const lines = wrap(printable(t(message)), useRegion().width - 2);
  return <Lines lines={['', ...lines.map((line) => `  ${line}`)]} />;
}

export function Failure({ error }: { error: unknown }): ReactNode {
  const { t, theme } = useApp();
  const width = useRegion().width - 2;
  const { headline, detail } = describeFailure(error, t);
  const isFinal = isProblem(error) && FINAL_STATUSES.includes(error.status);
  const nextStep = t(isFinal ? consoleText.goBack : consoleText.tryAgain);
  const lines = [...wrap(headline, width).map(theme.danger), ...wrap(detail, width), '', nextStep];
  return <Lines lines={['', ...lines.map((line) => `  ${line}`)]} />;
}

/** The loading and error states of `useLoad`, and then its content. */
export function Loaded<T>({ from, children }: { from: Loading<T>; children: (data: T) => ReactNode }): ReactNode {
  if (from.error !== undefined) return <Failure error={from.error} />;
  return from.data === undefined ? <Waiting /> : children(from.data);
}
