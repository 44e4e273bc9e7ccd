import type { Day } from '../../../domain/calendar.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import type { ClaimStatus } from '../../../domain/purchases/claims.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import { roundTripText } from '../../../i18n/work/round-trip.ts';
import type { Bit, CompanyRecord, Defaulted, Records, Words } from '../../db/columns.ts';
import { keeps } from '../../db/columns.ts';

/** One expense that a person paid for the firm, in the default currency. */
export const claims: Records<
  CompanyRecord & {
    consultant_id: number;
    date: Day;
    description: Words;
    amount_minor: Minor;
    vat_minor: Defaulted<Minor>;
    km: Decimal | null;
    km_rate: Decimal | null;
    category_id: number | null;
    agreement_id: number | null;
    rebill: Defaulted<Bit>;
    status: Defaulted<Exclude<ClaimStatus, 'paid'>>;
    /** Set while it is approved: its date, or the first day that was not locked. */
    booked_on: Day | null;
    paid_on: Day | null;
    return_reason: Words;
    attachment: string | null;
  }
> = {
  noun: nounText.claim,
  plural: nounText.claims,
  label: ['date', 'description'],
  lockedBy: 'booked_on',
  references: { consultant_id: keeps('users'), category_id: keeps('categories'), agreement_id: keeps('agreements') },
  files: {
    attachment: async ({ consultant_id }, { may, user }) =>
      (await may('claims.get')) && (consultant_id === user.id || may('claimsOfOthers')),
  },
  amountsIn: ['default'],
  labels: {
    km: claimText.km,
    km_rate: claimText.mileageRate,
    rebill: claimText.rebill,
    booked_on: claimText.bookedOn,
    paid_on: claimText.paidOn,
    return_reason: roundTripText.returnReason,
  },
  derived: ['paid_on'],
};
