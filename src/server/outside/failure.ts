import { isProblem } from '../../domain/problem.ts';
import type { Text } from '../../i18n/text.ts';
import { verbatim } from '../../i18n/text.ts';

export interface Failure {
  readonly reason: Text;
  /** `outlet`: all would fail alike. `piece`: this one did, for now. `final`: it would fail again as it is. */
  readonly scope: 'outlet' | 'piece' | 'final';
  /** The mail server had all of the message by then, and may deliver it. */
  readonly isUnconfirmed?: boolean;
}

/** Ends a delivery for a reason that is already in words. */
export class Failed extends Error {
  readonly failure: Failure;

  constructor(reason: Text, scope: Failure['scope'] = 'outlet') {
    super(reason.en);
    this.failure = { reason, scope };
  }
}

/** Even a bug is recorded as the failure of its piece of work, so that a list shows it and the others still go. */
export function failureFrom(error: unknown): Failure {
  if (error instanceof Failed) return error.failure;
  if (isProblem(error)) return { reason: error.detail, scope: error.status < 500 ? 'final' : 'piece' };
  return { reason: verbatim(String(error)), scope: 'piece' };
}
