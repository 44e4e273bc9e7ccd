import { useEffect } from 'react';
import { useApp } from '../shell/app.ts';
import { useStore } from '../shell/store.ts';

const POLL_MS = 2500;

/** Goes up within seconds of anyone's write to the books. Call it before `useLoad`, and put it in that one's key. */
export function useChanges(): number {
  const { workspace, changes } = useApp();
  useEffect(() => {
    let [seen, isCurrent]: [number | undefined, boolean] = [undefined, true];
    let timer: NodeJS.Timeout | undefined;
    async function poll(): Promise<void> {
      // No key waits for it and it asks for no password: the screen's own calls report what is wrong.
      const { latest = seen } = await workspace.client.call('session.changes', {}).catch(() => ({ latest: undefined }));
      if (!isCurrent) return;
      if (seen !== undefined && latest !== seen) changes.set(changes.get() + 1);
      seen = latest;
      timer = setTimeout(poll, POLL_MS).unref();
    }
    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [workspace, changes]);
  return useStore(changes);
}
