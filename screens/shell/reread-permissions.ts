import { isDeepStrictEqual } from 'node:util';
import type { App } from './app.ts';

/** Makes the menu and the keys follow a change of the user's role. On a failure they stay as they are. */
export async function rereadPermissions({ session, workspace: { client }, me }: App): Promise<void> {
  const calls = [client.call('session.permissions', {}), client.call('session.refusedCalls', {})];
  const answers = await Promise.all(calls).catch(() => undefined);
  const current = session.get();
  if (!answers || current.me !== me) return;
  const changed = { permissions: new Set(answers[0]), refusedCalls: new Set(answers[1]) };
  const { permissions, refusedCalls } = current;
  if (!isDeepStrictEqual(changed, { permissions, refusedCalls })) session.set({ ...current, ...changed });
}
