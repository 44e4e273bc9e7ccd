import { DOUBTFUL } from '../../../domain/findings/finding.ts';
import type { RefusalCode } from '../../../domain/platform/statuses.ts';
import { refusalCodes } from '../../../domain/platform/statuses.ts';
import { refused } from '../../../domain/problem.ts';
import { platformRuleText } from '../../../i18n/books/platform-rules.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import { joined } from '../../../i18n/text.ts';
import { bookingDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import { checkBankDetails } from '../../reference/settings/bank-details.ts';
import type { Row } from '../../tables.ts';
import { isInNoRun, refuseInRun } from '../runs/items.ts';
import { checkOf } from './check.ts';
import { findingsOnBill, isIbanHeld } from './findings.ts';
import { offset, openBills, resettleBill, settlementsOf, undoOffset } from './settlement.ts';

type Bill = Row<'bills'>;

/** The supplier's open bills in that currency, but for those that a run is paying. The oldest come first. */
function offsettable(context: Context, { supplier_id, currency_id }: Bill): Promise<Bill[]> {
  return openBills(context)
    .selectAll()
    .where('supplier_id', '=', supplier_id)
    .where('currency_id', '=', currency_id)
    .where(isInNoRun(context, 'bill_id'))
    .orderBy('due_date')
    .orderBy('id')
    .execute();
}

export async function applyCredit(context: Context, credit: Bill): Promise<void> {
  if (credit.status !== 'approved' || credit.due_minor >= 0) throw refused('not-credit', billRuleText.notCredit);
  const bills = (await offsettable(context, credit)).filter(({ due_minor }) => due_minor > 0);
  if ((await offset(context, [credit], bills)) === 0) throw refused('nothing-to-offset', billRuleText.nothingToOffset);
}

/** A credit note lowers the bill that it corrects, as soon as both are approved. */
async function applyCorrections(context: Context, approved: Bill): Promise<void> {
  const open = await offsettable(context, approved);
  const id = approved.corrects_id ?? approved.id;
  await offset(
    context,
    open.filter(({ corrects_id, due_minor }) => corrects_id === id && due_minor < 0),
    open.filter((bill) => bill.id === id && bill.due_minor > 0),
  );
}

export async function approveBill(context: Context, bill: Bill, strict = false): Promise<void> {
  if (bill.status === 'approved') return context.notify('unchanged', billRuleText.alreadyApproved);
  const findings = await findingsOnBill(context, { ...bill, status: 'received' }, await checkOf(context, bill));
  const doubt = findings.find(
    ({ code }) =>
      ['same-number', 'paid-already', 'ended-at-platform'].includes(code) ||
      (['bill-too-high', 'bill-early'].includes(code) && bill.kind === 'bill'),
  );
  if (strict && doubt) throw refused(DOUBTFUL, joined([doubt.text, billRuleText.held], ' '));
  if (strict && bill.status === 'refused') throw refused('bill-refused', billRuleText.alreadyRefused);
  for (const { code, text } of findings) context.notify(code, text);
  const booked_on = bookingDay(context, bill.date, billRuleText.bookedLater);
  await context.store.update('bills', bill, { status: 'approved', booked_on, reason: '', reason_code: '' });
  await applyCorrections(context, await resettleBill(context, bill.id));
}

export async function refuseBill(context: Context, bill: Bill, reason: string, code?: RefusalCode): Promise<void> {
  if (bill.status === 'refused') return context.notify('unchanged', billRuleText.alreadyRefused);
  const settlements = await settlementsOf(context, bill);
  if (settlements.some(({ payment }) => payment)) throw refused('bill-paid', billRuleText.hasPayments(bill));
  const offsets = settlements.flatMap((settled) => settled.offset ?? []);
  for (const id of [bill.id, ...offsets.map(({ bill_id }) => bill_id)]) await refuseInRun(context, 'bill_id', id);
  for (const row of offsets) await undoOffset(context, row);
  const isTold = bill.to_report !== null;
  const reason_code = code ?? refusalCodes.find((one) => reason.includes(one)) ?? (isTold ? refusalCodes[0] : '');
  if (isTold) context.notify('refusal-reported', platformRuleText.refusalIsFinal({ code: reason_code }));
  await context.store.update('bills', await context.store.get('bills', bill.id), {
    status: 'refused',
    booked_on: null,
    reason,
    reason_code,
  });
  await resettleBill(context, bill.id);
}

export async function confirmIban(context: Context, bill: Bill): Promise<void> {
  const { store, user } = context;
  if (!isIbanHeld(bill, await store.get('contacts', bill.supplier_id)))
    return context.notify('unchanged', billRuleText.noIbanToConfirm);
  await checkBankDetails({ iban: bill.iban });
  await store.update('bills', bill, { iban_confirmed_by: user.id });
}
