import { setTimeout as pause } from 'node:timers/promises';
import { usualWaits } from '../../../domain/mail/waits.ts';
import type { Steps } from '../../core/handler.ts';
import { type Attempt, heldBack } from './standing.ts';

const LOOK_EVERY_MS = 100;

/** Two people who send at once should both learn how it went, so a mail in other hands is watched for a moment. */
export async function awaitOtherHands(steps: Steps, attempts: readonly Attempt[]): Promise<Attempt[]> {
  const { options, stopping } = steps.installation;
  const until = Date.now() + (options.mailWaits?.otherHands ?? usualWaits.otherHands);
  const settled: Attempt[] = [];
  for (let made of attempts) {
    const { id } = made.mail;
    while (made.outcome === 'busy' && Date.now() < until && !stopping?.aborted) {
      await pause(LOOK_EVERY_MS);
      made = await steps.read(async (context) => {
        const mail = await context.store.get('mails', id);
        return heldBack(context, mail) ?? { mail, outcome: 'failed' };
      });
    }
    settled.push(made);
  }
  return settled;
}
