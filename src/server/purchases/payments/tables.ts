import type { Minor } from '../../../domain/money.ts';
import type { PaymentKind } from '../../../domain/purchases/payments.ts';
import { paymentAreas } from '../../../domain/purchases/payments.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { billText } from '../../../i18n/purchases/bills.ts';
import { claimText } from '../../../i18n/purchases/claims.ts';
import { runText } from '../../../i18n/purchases/runs.ts';
import type { Movement } from '../../bank/transactions/tables.ts';
import { type Defaulted, keeps, type Records, type Words } from '../../db/columns.ts';

/** Money out is positive here. */
export const payments: Records<
  Movement & {
    kind: PaymentKind;
    contact_id: number | null;
    agreement_id: number | null;
    vat_minor: Defaulted<Minor>;
    notes: Words;
    /** It pays this claim, which carries the cost. */
    claim_id: number | null;
    /** The same for a bill. With no agreement, its payment is an expense. */
    bill_id: number | null;
    run_id: number | null;
  }
> = {
  noun: nounText.payment,
  plural: nounText.payments,
  label: ['date', 'reference'],
  searched: ['notes'],
  lockedBy: 'date',
  references: {
    contact_id: keeps('contacts'),
    agreement_id: keeps('agreements'),
    claim_id: keeps('claims'),
    bill_id: keeps('bills'),
    run_id: keeps('payment_runs'),
    account_id: keeps('accounts'),
    category_id: keeps('categories'),
    payment_method_id: keeps('payment_methods'),
    currency_id: keeps('currencies'),
  },
  files: { attachment: ({ kind }, { may }) => may(`${paymentAreas[kind]}.get`) },
  labels: { claim_id: claimText.labels.one, bill_id: billText.labels.one, run_id: runText.labels.one },
  amountsIn: ['currency_id', 'account_id', 'default'],
};
