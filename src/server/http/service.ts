import type { Installation } from '../core/context.ts';
import { dispatch } from '../core/dispatch.ts';
import { prepareToDraw } from '../files/render.ts';
import { deliverQueuedMail } from '../mail/queue.ts';
import { type Listener, type ListenOptions, listen, type Service } from './listen.ts';

/** Puts an installation on the network. */
export async function serve(installation: Installation, options: ListenOptions): Promise<Listener> {
  const service: Service = {
    dispatch: (call) => dispatch(installation, call),
    checkDatabase: async () => {
      await installation.database.transaction('read', ({ db }) => db.selectFrom('installation').select('id').execute());
    },
    chores: async () => {
      await deliverQueuedMail(installation);
    },
  };
  await prepareToDraw();
  return listen(service, options);
}
