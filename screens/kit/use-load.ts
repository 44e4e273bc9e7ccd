import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useApp } from '../shell/app.ts';

export interface Loading<T> {
  /** The last answer stays while the next one is on its way. */
  readonly data: T | undefined;
  readonly error: unknown;
  readonly isLoading: boolean;
}

/**
 * Runs `load`, and again when `key` (any JSON value) changes or the app refreshes. A slow answer never overwrites a
 * newer one. With `once`, only a failure is tried again on a refresh, which suits what a form starts from.
 */
export function useLoad<T>(load: () => Promise<T>, key: unknown = null, { once = false } = {}): Loading<T> {
  const { revision, keyQueue } = useApp();
  const [state, setState] = useState<{ request?: string; revision?: number; data?: T; error?: unknown }>({});
  const kept = once && state.error === undefined ? state.revision : undefined;
  const wanted = useSyncExternalStore(revision.subscribe, () => kept ?? revision.get());
  const request = JSON.stringify([key, wanted]);
  const start = useEffectEvent(load);
  useEffect(() => {
    let isCurrent = true;
    keyQueue.hold(start(), true).then(
      (data) => isCurrent && setState({ request, revision: wanted, data }),
      (error: unknown) => isCurrent && setState({ request, error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [request, wanted, keyQueue]);
  return { data: state.data, error: state.error, isLoading: state.request !== request };
}
