import { pino } from 'pino';
import type { Installation } from '../core/context.ts';
import { startJobs } from '../jobs/start.ts';
import { schedule } from '../schedule.ts';
import { Workers } from '../workers/workers.ts';
import { type Listener, type ListenOptions, listen, type Service } from './listen.ts';
import { longWrites } from './long-writes.ts';
import { reception } from './reception.ts';

const NO_COMPANY = 0;
const logFormat = { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level: string) => ({ level }) } };

/** Puts an installation on the network. */
export async function serve(local: Installation, options: ListenOptions): Promise<Listener> {
  const log = pino(
    { ...logFormat, serializers: { stack: (stack = '') => options.spellStack?.(stack) ?? stack } },
    options.logTo,
  );
  const stopping = new AbortController();
  const workers = new Workers(local.options);
  const writes = longWrites(local);
  const installation: Installation = { ...local, database: writes.database, workers, log, stopping: stopping.signal };
  const service: Service = {
    log,
    receive: reception(installation, workers, writes),
    describeApi: () => workers.run(NO_COMPANY, 'describeApi', null),
    checkDatabase: () => installation.database.ping(),
    start: () => {
      workers.keepOneReady();
      const stopJobs = startJobs(installation, schedule);
      return () => {
        stopping.abort();
        return stopJobs();
      };
    },
  };
  const { url, stop } = await listen(service, options);
  return { url, stop: () => stop().finally(() => workers.close()) };
}
