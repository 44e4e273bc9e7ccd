import type { ListenOptions, restoreBackup, Server, ServerOptions } from '../server/index.ts';
import type { Transport } from './client.ts';

export type { ListenOptions, Server, ServerOptions };

/** The only way into the server from above. It is loaded on first use, which a remote profile never makes. */
export async function openLocalServer(options: ServerOptions): Promise<Server> {
  const { openServer } = await import('../server/index.ts');
  return openServer(options);
}

export const restoreLocally: typeof restoreBackup = async (request) =>
  (await import('../server/index.ts')).restoreBackup(request);

export function localTransport(server: Server): Transport {
  return { send: (call) => server.dispatch(call), close: () => server.close() };
}
