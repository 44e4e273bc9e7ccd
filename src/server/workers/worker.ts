import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { Problem } from '../../domain/problem.ts';
import { workerText } from '../../i18n/core/serve.ts';
import type { Order, Outcome } from './orders.ts';
import type { TaskName, Tasks } from './tasks.ts';

/** The largest import makes over a million round trips to PostgreSQL. */
const LONGEST_MINUTES = 60;

/** A process and not a thread: one that runs out of memory, or is stopped halfway, cannot take the server with it. */
export class Worker {
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  #fail: ((problem: Problem) => void) | undefined;
  #isAlive = true;

  constructor() {
    const script = createRequire(import.meta.url).resolve('#worker');
    this.#child = fork(script, { serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    this.ended = new Promise<string>((resolve) => {
      this.#child.on('exit', (code, signal) => resolve(signal ?? `exit ${code}`));
      this.#child.on('error', (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
    }).then((reason) => this.end(new Problem(500, 'worker-ended', workerText.ended({ reason }))));
  }

  get isAlive(): boolean {
    return this.#isAlive;
  }

  async carryOut<N extends TaskName>(order: Order<N>): Promise<Tasks[N]['output']> {
    const deadline = setTimeout(
      () => this.end(new Problem(500, 'too-long', workerText.tooLong({ minutes: LONGEST_MINUTES }))),
      LONGEST_MINUTES * 60_000,
    );
    const outcome = await new Promise<Outcome<N>>((resolve, reject) => {
      this.#fail = reject;
      this.#child.send(order);
      this.#child.once('message', (message) => resolve(message as Outcome<N>));
    }).finally(() => clearTimeout(deadline));
    if ('output' in outcome) return outcome.output;
    if ('bug' in outcome) throw outcome.bug;
    const { status, code, detail, errors } = outcome.problem;
    throw new Problem(status, code, detail, errors);
  }

  /** The database rolls back whatever it had not committed. `problem` is the answer to an order under way. */
  end(problem?: Problem): void {
    this.#isAlive = false;
    if (problem) this.#fail?.(problem);
    this.#child.kill('SIGKILL');
  }
}
