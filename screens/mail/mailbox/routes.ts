import type { Route } from '../../shell/route.ts';

export const INBOX = '/message/inbox';

const permission = '/message/:box';

export const routes: readonly Route[] = [
  { paths: ['/message/compose'], permission, parent: INBOX, load: async () => (await import('./compose.tsx')).Compose },
  {
    paths: ['/message/read/{uid}'],
    permission,
    parent: INBOX,
    load: async () => (await import('./read-message.tsx')).ReadMessage,
  },
  { paths: ['/message/{box}'], permission, load: async () => (await import('./mailbox.tsx')).Mailbox },
];
