import type { Decimal } from '../../../domain/money.ts';
import { decimal, exact, toFixed } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { type PaymentKind, paymentAreas } from '../../../domain/purchases/payments.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import { demandPermission } from '../../core/staging.ts';
import type { Row } from '../../tables.ts';
import { isIncomeRow } from '../payments/income.ts';
import type { PaymentFields } from '../payments/save.ts';
import { savePayment } from '../payments/save.ts';
import { refuseInRun } from '../runs/items.ts';

type Bill = Row<'bills'>;
type Payment = Row<'payments'>;

async function checkPayable(context: Context, bill: Bill): Promise<void> {
  if (bill.status !== 'approved') throw refused('not-approved', billRuleText.notApproved(bill));
  if (bill.due_minor === 0) throw refused('bill-paid', billRuleText.alreadyPaid(bill));
  await refuseInRun(context, 'bill_id', bill.id);
}

/** A payment to a supplier or a vendor names an agreement, so one that has none is kept as an expense. */
async function kindOf({ store }: Context, { supplier_id, agreement_id }: Bill): Promise<PaymentKind> {
  if (agreement_id === null) return 'expense';
  if ((await store.get('contacts', supplier_id)).kind === 'vendor') return 'vendor';
  return (await store.get('agreements', agreement_id)).supplier_id === supplier_id ? 'supplier' : 'expense';
}

/** Amounts are given as they are on a credit note too, whose payment is money that comes back. */
export async function payBill(context: Context, bill: Bill, fields: PaymentFields, run_id?: number): Promise<Payment> {
  const { store } = context;
  if (!run_id) await checkPayable(context, bill);
  const kind = await kindOf(context, bill);
  await demandPermission(context, `${paymentAreas[kind]}.create`);
  const signed = (amount: Decimal): Decimal => decimal(exact(amount).times(Math.sign(bill.due_minor)));
  const { decimals } = await store.get('currencies', bill.currency_id);
  const payment = {
    ...fields,
    amount: fields.amount ? signed(fields.amount) : toFixed(bill.due_minor, decimals),
    accountAmount: fields.accountAmount && signed(fields.accountAmount),
    reference: fields.reference || bill.number,
    notes: (await store.get('contacts', bill.supplier_id)).name,
    ...{ user: String(bill.supplier_id), agreement: bill.agreement_id?.toString() },
    ...{ currency: String(bill.currency_id), category: String(bill.category_id) },
  };
  return savePayment(context, kind, payment, undefined, { bill_id: bill.id, run_id });
}

/** The payment stops being a cost of its own, and gives its VAT up to the bill. */
export async function settleWith(context: Context, bill: Bill, key: string): Promise<void> {
  await checkPayable(context, bill);
  const payment = await find(context, 'payments', key, { field: 'payment' });
  if (payment.bill_id || payment.claim_id || (await isIncomeRow(context, payment)))
    throw invalidField('payment', billRuleText.paymentTaken);
  await demandPermission(context, `${paymentAreas[payment.kind]}.create`);
  await savePayment(context, payment.kind, { vat: '0' }, payment, { bill_id: bill.id });
}
