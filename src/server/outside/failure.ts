import type { Text } from '../../i18n/text.ts';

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
