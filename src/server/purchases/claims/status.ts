import { latest } from '../../../domain/calendar.ts';
import { formatShortDay } from '../../../domain/display.ts';
import { toFixed } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { claimRuleText, claimText } from '../../../i18n/purchases/claims.ts';
import { translator } from '../../../i18n/text.ts';
import { bookingDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import { demandPermission } from '../../core/staging.ts';
import { tell } from '../../mail/mailbox/send.ts';
import { defaultCurrency } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { labelOf } from '../../tables.ts';
import type { PaymentFields } from '../payments/save.ts';
import { savePayment } from '../payments/save.ts';
import { refuseInRun } from '../runs/items.ts';

type Claim = Row<'claims'>;

export function refusePaid({ paid_on }: Claim): void {
  if (paid_on) throw refused('claim-paid', claimRuleText.alreadyPaid({ day: paid_on }));
}

export async function refuseRebilled({ store }: Context, claim: Claim): Promise<void> {
  const [billing] = await store.parts('billings', 'claim_id', claim.id);
  if (billing)
    throw refused('already-invoiced', claimRuleText.rebilled(await store.get('invoices', billing.invoice_id)));
}

export async function submitClaim(context: Context, row: Claim): Promise<Claim> {
  if (row.status === 'draft') return context.store.update('claims', row, { status: 'submitted', return_reason: '' });
  context.notify('unchanged', claimRuleText.alreadySubmitted);
  return row;
}

export async function approveClaim(context: Context, row: Claim): Promise<Claim> {
  if (row.status !== 'approved')
    return context.store.update('claims', row, {
      status: 'approved',
      return_reason: '',
      booked_on: bookingDay(context, row.date, claimRuleText.bookedLater),
    });
  context.notify('unchanged', claimRuleText.alreadyApproved);
  return row;
}

export async function returnClaim(context: Context, row: Claim, reason: string): Promise<Claim> {
  if (row.status === 'draft') throw refused('not-handed-in', claimRuleText.notSubmitted);
  refusePaid(row);
  await refuseInRun(context, 'claim_id', row.id);
  await refuseRebilled(context, row);
  await tell(
    context,
    row.consultant_id,
    (t) => claimRuleText.returnedSubject({ day: formatShortDay(row.date, t) }),
    reason,
  );
  return context.store.update('claims', row, { status: 'draft', booked_on: null, return_reason: reason });
}

/** Every payment has a category. For a claim with none: that of the last one paid, or else the company's first. */
async function categoryToPay({ store }: Context, row: Claim): Promise<number | undefined> {
  const enabled = store.from('categories').select('id').where('type', '=', 'debit').where('enabled', '=', 1);
  const own = await enabled.where('id', '=', row.category_id ?? 0).executeTakeFirst();
  const last = store
    .from('payments')
    .select('category_id as id')
    .where('claim_id', 'is not', null)
    .where('category_id', 'in', enabled);
  return (
    own ??
    (await last.orderBy('payments.id', 'desc').limit(1).executeTakeFirst()) ??
    (await enabled.orderBy('id').executeTakeFirst())
  )?.id;
}

export async function payClaim(
  context: Context,
  row: Claim,
  fields: PaymentFields,
  run_id?: number,
): Promise<Row<'payments'>> {
  const { store, company, today } = context;
  await demandPermission(context, 'expenses.create');
  refusePaid(row);
  if (!row.booked_on) throw refused('not-approved', claimRuleText.notApproved);
  if (!run_id) await refuseInRun(context, 'claim_id', row.id);
  const name = labelOf('users', await store.get('users', row.consultant_id));
  const payment = {
    ...fields,
    date: fields.date ?? latest(today, row.booked_on),
    amount: toFixed(row.amount_minor, (await defaultCurrency(context)).decimals),
    category: (await categoryToPay(context, row))?.toString(),
    notes: translator(company.language)(claimText.paymentNote({ id: row.id, name })),
  };
  return savePayment(context, 'expense', payment, undefined, { claim_id: row.id, run_id });
}
