import { unavailable } from '../../domain/problem.ts';
import { workerText } from '../../i18n/core/serve.ts';
import type { ServerOptions } from '../options.ts';
import { Turns } from '../turns.ts';
import { edition } from './orders.ts';
import type { TaskName, Tasks } from './tasks.ts';
import { Worker } from './worker.ts';

/** One company never has them all. */
const SHARES = { total: 4, perLane: 3 };
/** After this long with no work, they give their memory back. */
const IDLE_MS = 5 * 60_000;

/** The processes that do a server's heavy work. They are started as needed, with one always ready. */
export class Workers {
  readonly #options: ServerOptions;
  readonly #turns = new Turns(SHARES);
  readonly #all = new Set<Worker>();
  /** The last one has worked most recently, so its code is warm. */
  #idle: Worker[] = [];
  #retirement: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  run<N extends TaskName>(companyId: number, task: N, input: Tasks[N]['input']): Promise<Tasks[N]['output']> {
    return this.#turns.run(companyId, async () => {
      if (this.#isClosed) throw unavailable('stopping', workerText.stopping);
      const worker = this.#idle.pop() ?? this.#start();
      this.keepOneReady();
      try {
        return await worker.carryOut({ task, input, options: this.#options, edition });
      } finally {
        if (worker.isAlive) this.#idle.push(worker);
        clearTimeout(this.#retirement);
        this.#retirement = setTimeout(() => this.#retireIdle(), IDLE_MS).unref();
      }
    });
  }

  keepOneReady(): void {
    if (!this.#isClosed && this.#idle.length === 0 && this.#all.size < SHARES.total) this.#idle.push(this.#start());
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const worker of this.#all) worker.end(unavailable('stopping', workerText.stopping));
    await Promise.all([...this.#all].map(({ ended }) => ended));
  }

  #start(): Worker {
    const worker = new Worker();
    this.#all.add(worker);
    void worker.ended.then(() => {
      this.#all.delete(worker);
      this.#idle = this.#idle.filter((other) => other !== worker);
    });
    return worker;
  }

  #retireIdle(): void {
    const retired = this.#idle.splice(0);
    for (const worker of retired) worker.end();
    void Promise.all(retired.map(({ ended }) => ended)).then(() => this.keepOneReady());
  }
}
