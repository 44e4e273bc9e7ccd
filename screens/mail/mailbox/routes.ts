import { siteMap } from '../../../src/api/site-map.ts';
import type { Route } from '../../shell/route.ts';

export const INBOX = siteMap.inbox.route;

export const routes: readonly Route[] = [
  { paths: ['/message/compose'], parent: INBOX, load: async () => (await import('./compose.tsx')).Compose },
  {
    paths: ['/message/read/{uid}'],
    parent: INBOX,
    load: async () => (await import('./read-message.tsx')).ReadMessage,
  },
  { paths: ['/message/{box}', INBOX], load: async () => (await import('./mailbox.tsx')).Mailbox },
];
