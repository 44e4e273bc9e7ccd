import type { Context } from '../../core/context.ts';
import type { Staged, Steps } from '../../core/handler.ts';
import { tryToDeliver } from './queue.ts';

export interface Queued<Out> {
  readonly answer: Out;
  readonly mailIds: readonly number[];
}

/** A write, and then the delivery of the mail that it queued. A failure to deliver is by default only a notice. */
export function withMail<In, Out>(
  work: (context: Context, input: In) => Promise<Queued<Out>>,
  send: (steps: Steps, mailIds: readonly number[]) => Promise<unknown> = tryToDeliver,
): Staged<In, Out> {
  return {
    staged: async (steps, input) => {
      const { answer, mailIds } = await steps.commit((context) => work(context, input));
      await send(steps, mailIds);
      return answer;
    },
  };
}
