import type { Context } from '../../core/context.ts';
import { endSessions } from '../../people/session/end-sessions.ts';

/** Ends a user's tokens and password links for good, so that none works again on the day that they are let back in. */
export async function endAccess({ store }: Context, user: { readonly id: number }): Promise<void> {
  await endSessions(store.transaction, user.id);
  await store.removeParts('password_links', 'user_id', user.id);
}
