import type { Client } from '../../src/client/client.ts';
import { isProblem } from '../../src/domain/problem.ts';
import type { App } from './app.ts';
import { rereadPermissions } from './reread-permissions.ts';

/** The workspace's client, as screens use it: see `App.client`. */
export function consoleClient(currentApp: () => App): Client {
  let signingIn: Promise<boolean> | undefined;

  async function signInAgain(app: App): Promise<boolean> {
    const askPasswordAgain = await app.keyQueue.hold(app.routeMap.signInAgain());
    app.keyQueue.release();
    return askPasswordAgain(app);
  }

  const invoke: Client['invoke'] = async (name, input, options) => {
    const app = currentApp();
    const attempt = (): Promise<unknown> => app.keyQueue.hold(app.workspace.client.invoke(name, input, options), true);
    try {
      return await attempt();
    } catch (error) {
      if (isProblem(error) && error.status === 403 && app.may(name)) await app.keyQueue.hold(rereadPermissions(app));
      if (!isProblem(error) || error.status !== 401 || !app.me) throw error;
      signingIn ??= signInAgain(app).finally(() => {
        signingIn = undefined;
      });
      if (await signingIn) return attempt();
      throw error;
    }
  };

  return {
    invoke,
    call: invoke as Client['call'],
    send: (name, input, options) => currentApp().workspace.client.send(name, input, options),
  };
}
