import { sql } from 'kysely';
import { invalidField } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import { claimRuleText } from '../../../i18n/purchases/claims.ts';
import { runRuleText } from '../../../i18n/purchases/runs.ts';
import type { Context } from '../../core/context.ts';
import { whereGiven } from '../../core/listing.ts';
import { defaultCurrency, showAmount } from '../../reference/currencies/amounts.ts';
import type { NewRow, Row } from '../../tables.ts';
import { resettleBill } from '../bills/settlement.ts';
import { addToPending, refuseInRun } from '../runs/items.ts';

type Payment = Row<'payments'>;

/** The debt that a payment settles, which carries the cost in its place. */
export type Settles = Pick<NewRow<'payments'>, 'claim_id' | 'bill_id' | 'run_id'>;

/** Whom it was paid to, where its bill has no agreement and it is therefore an expense. */
export const payeeId = sql<
  number | null
>`coalesce(payments.contact_id, (select supplier_id from bills where bills.id = payments.bill_id))`;

/** A claim's payment is for exactly the claim, and never before it. */
async function checkClaim(context: Context, claim: Row<'claims'>, payment: NewRow<'payments'>): Promise<void> {
  const wrong = [
    payment.currency_id !== (await defaultCurrency(context)).id && 'currency',
    payment.amount_minor !== claim.amount_minor && 'amount',
    payment.vat_minor !== 0 && 'vat',
  ].find(Boolean);
  if (wrong) throw invalidField(wrong, claimRuleText.paymentFollows(claim));
  if (claim.booked_on && payment.date < claim.booked_on)
    throw invalidField('date', validationText.before({ day: claim.booked_on }));
}

async function checkBill(
  { store }: Context,
  bill: Row<'bills'>,
  payment: NewRow<'payments'>,
  before?: Payment,
): Promise<void> {
  const wrong = [
    payment.currency_id !== bill.currency_id && 'currency',
    payment.vat_minor !== 0 && 'vat',
    (payment.contact_id ?? bill.supplier_id) !== bill.supplier_id && 'user',
  ].find(Boolean);
  if (wrong) throw invalidField(wrong, billRuleText.paymentFollows(bill));
  const dueMinor = bill.due_minor + (before?.bill_id === bill.id ? before.amount_minor : 0);
  if (Math.sign(payment.amount_minor) === Math.sign(dueMinor) && Math.abs(payment.amount_minor) <= Math.abs(dueMinor))
    return;
  const due = showAmount(Math.abs(dueMinor), await store.get('currencies', bill.currency_id));
  throw invalidField('amount', billRuleText.aboveDue({ due, number: bill.number }));
}

/** Someone who keys the payment of a bill as a bare one would count its cost twice. */
async function warnOfOpenBill({ store, notify }: Context, payment: Payment): Promise<void> {
  const bill = await whereGiven(store.from('bills'), { supplier_id: payment.contact_id ?? undefined })
    .select(['id', 'number'])
    .where('status', 'in', ['received', 'approved'])
    .where('settled_on', 'is', null)
    .where('due_minor', '=', payment.amount_minor)
    .where('currency_id', '=', payment.currency_id)
    .orderBy('id')
    .executeTakeFirst();
  if (bill) notify('paid-already', billRuleText.paidAlready({ ...bill, payment: payment.id, day: payment.date }));
}

export async function checkSettles(context: Context, payment: NewRow<'payments'>, before?: Payment): Promise<void> {
  const { store } = context;
  if (payment.claim_id) await checkClaim(context, await store.get('claims', payment.claim_id), payment);
  if (payment.bill_id) await checkBill(context, await store.get('bills', payment.bill_id), payment, before);
  if (!before?.bill_id && !before?.run_id) return;
  const wrong = [
    payment.amount_minor !== before.amount_minor && 'amount',
    payment.account_id !== before.account_id && 'account',
  ].find(Boolean);
  if (wrong && before.run_id) throw invalidField(wrong, runRuleText.paymentFollows({ id: before.run_id }));
  if (wrong === 'amount') await refuseInRun(context, 'bill_id', before.bill_id ?? 0);
}

/** Keeps what a payment settles current. */
export async function followPayment(
  context: Context,
  payment: Payment,
  event: 'added' | 'changed' | 'deleted',
): Promise<void> {
  const { store } = context;
  const { claim_id, bill_id, run_id, amount_minor, date } = payment;
  if (claim_id)
    await store.derive('claims', await store.get('claims', claim_id), { paid_on: event === 'deleted' ? null : date });
  else if (bill_id) await resettleBill(context, bill_id);
  else if (event === 'added') await warnOfOpenBill(context, payment);
  if (run_id && event !== 'changed')
    await addToPending(context, run_id, event === 'added' ? -amount_minor : amount_minor);
}
