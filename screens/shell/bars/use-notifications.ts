import { useEffect, useState } from 'react';
import { useApp } from '../app.ts';
import { rereadPermissions } from '../reread-permissions.ts';
import { loadNotifications, type Notification } from './notifications.ts';

const REFRESH_MS = 60_000;

/** Lets the screen's own calls go first. */
const DELAY_MS = 150;

/** The top bar's counts. They are read again after each write and every minute, and the permissions with them. */
export function useNotifications(): readonly Notification[] {
  const app = useApp();
  const [notifications, setNotifications] = useState<readonly Notification[]>([]);
  useEffect(() => {
    if (!app.me) return undefined;
    let timer: NodeJS.Timeout | undefined;
    let isCurrent = true;
    const schedule = (delayMs: number): void => {
      clearTimeout(timer);
      timer = setTimeout(load, delayMs).unref();
    };
    async function load(): Promise<void> {
      schedule(REFRESH_MS);
      // The counts are a convenience: the last ones stay, and the screen's own calls report what is wrong.
      const loaded = await loadNotifications(app).catch(() => undefined);
      if (loaded && isCurrent) setNotifications(loaded);
      if (isCurrent) await rereadPermissions(app);
    }
    schedule(DELAY_MS);
    const subscriptions = [app.revision, app.changes].map((store) => store.subscribe(() => schedule(DELAY_MS)));
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [app]);
  return app.me ? notifications : [];
}
