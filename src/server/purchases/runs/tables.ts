import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { runText } from '../../../i18n/purchases/runs.ts';
import type { CompanyRecord, Part, Parts, Records } from '../../db/columns.ts';
import { clearedWith, keeps, unchecked } from '../../db/columns.ts';

/** One SEPA file, kept as it was written. It books nothing by itself. */
export const payment_runs: Records<
  CompanyRecord & {
    reference: string;
    account_id: number;
    date: Day;
    total_minor: Minor;
    /** What its items still wait for. Nothing, once it is cancelled. */
    due_minor: Minor;
    cancelled_on: Day | null;
    attachment: string | null;
  }
> = {
  noun: nounText.paymentRun,
  plural: nounText.paymentRuns,
  label: ['reference'],
  names: ['reference'],
  references: { account_id: keeps('accounts') },
  files: { attachment: 'paymentRuns.export' },
  amountsIn: ['account_id'],
  labels: { cancelled_on: runText.cancelledOn },
  derived: ['due_minor'],
};

/** A bill or a claim in a run. It is booked once a payment names both. A person's claims share one transfer. */
export const run_items: Parts<
  Part & {
    run_id: number;
    transfer: number;
    bill_id: number | null;
    claim_id: number | null;
    name: string;
    iban: string;
    label: string;
    amount_minor: Minor;
  }
> = {
  references: {
    // A run is never deleted.
    run_id: unchecked('payment_runs'),
    bill_id: clearedWith('bills'),
    claim_id: clearedWith('claims'),
  },
  amountsIn: ['run_id'],
  unlogged: true,
};
