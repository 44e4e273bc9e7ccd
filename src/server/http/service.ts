import type { Installation } from '../core/context.ts';
import { startChores } from '../jobs/start.ts';
import { Workers } from '../workers/workers.ts';
import { type Listener, type ListenOptions, listen, type Service } from './listen.ts';
import { longWrites } from './long-writes.ts';
import { reception } from './reception.ts';

const NO_COMPANY = 0;

/** Puts an installation on the network. */
export async function serve(local: Installation, options: ListenOptions): Promise<Listener> {
  const stopping = new AbortController();
  const workers = new Workers(local.options);
  const writes = longWrites(local);
  const installation: Installation = { ...local, database: writes.database, workers, stopping: stopping.signal };
  const service: Service = {
    receive: reception(installation, writes),
    describeApi: () => workers.run(NO_COMPANY, 'describeApi', null),
    checkDatabase: () => installation.database.ping(),
    start: (warn) => {
      workers.keepOneReady();
      const stopChores = startChores(installation, warn);
      return () => {
        stopping.abort();
        return stopChores();
      };
    },
  };
  const { url, stop } = await listen(service, options);
  return { url, stop: () => stop().finally(() => workers.close()) };
}
