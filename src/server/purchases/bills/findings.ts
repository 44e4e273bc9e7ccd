import { addDays, latest } from '../../../domain/calendar.ts';
import { countryCode, isFrance, isInEuropeanUnion, isInFrance } from '../../../domain/countries.ts';
import { formatDecimal, formatLongMonth } from '../../../domain/display.ts';
import { pick } from '../../../domain/pick.ts';
import { finalStatuses, liveStatuses } from '../../../domain/platform/statuses.ts';
import { hasOtherIban } from '../../../domain/purchases/bills.ts';
import { platformRuleText } from '../../../i18n/books/platform-rules.ts';
import { billRuleText } from '../../../i18n/purchases/bills.ts';
import type { Text } from '../../../i18n/text.ts';
import { joined } from '../../../i18n/text.ts';
import { calendarText } from '../../../i18n/work/timesheet-calendar.ts';
import type { Context } from '../../core/context.ts';
import { countOf } from '../../core/count.ts';
import { formatOf, showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import type { Check } from './check.ts';
import { twinOf } from './twins.ts';

type Bill = Row<'bills'>;

export interface BillFinding {
  readonly code:
    | 'bill-early'
    | 'bill-too-high'
    | 'bill-too-low'
    | 'bill-unchecked'
    | 'other-iban'
    | 'other-addressee'
    | 'same-number'
    | 'paid-already'
    | 'no-reverse-charge'
    | 'ended-at-platform';
  readonly text: Text;
}

/** How far from a bill's date a bare payment of its amount is taken to be for it. */
const PAID_WITHIN_DAYS = 60;

async function againstDays(context: Context, bill: Bill, check: Check | undefined): Promise<BillFinding[]> {
  const { store, t } = context;
  const { number, supplier_id, date } = bill;
  if (!check) {
    const running = store.from('agreements').where('supplier_id', '=', supplier_id).where('start_date', '<=', date);
    const isDoubtful =
      bill.status === 'received' &&
      bill.kind === 'bill' &&
      (await countOf(running.where('end_date', '>=', addDays(date, -PAID_WITHIN_DAYS)))) > 0;
    return isDoubtful ? [{ code: 'bill-unchecked', text: billRuleText.unchecked({ number }) }] : [];
  }
  const { differenceMinor, expectedMinor, differenceDays } = check;
  if (differenceMinor === 0) return [];
  const currency = await store.get('currencies', bill.currency_id);
  const count = Math.abs(differenceDays ?? 0);
  const values = {
    number,
    month: formatLongMonth(bill.month ?? '', t),
    difference: showAmount(Math.abs(differenceMinor), currency),
    expected: showAmount(expectedMinor, currency),
    days: count > 0 ? ` (${t(calendarText.days({ count, days: formatDecimal(count, formatOf(currency)) }))})` : '',
  };
  if (differenceMinor > 0 && differenceMinor <= check.waitingMinor)
    return [{ code: 'bill-early', text: billRuleText.early(values) }];
  return [
    differenceMinor > 0
      ? {
          code: 'bill-too-high',
          text: joined([billRuleText.tooHigh(values), ...(check.isEarly ? [billRuleText.daysWaiting] : [])], ' '),
        }
      : { code: 'bill-too-low', text: billRuleText.tooLow(values) },
  ];
}

async function paidAlready({ store }: Context, bill: Bill): Promise<BillFinding[]> {
  const payment = await store
    .from('payments')
    .select(['id', 'date'])
    .where('date', '>=', addDays(bill.date, -7))
    .where('date', '<=', addDays(latest(bill.date, bill.due_date), PAID_WITHIN_DAYS))
    .where('amount_minor', '=', bill.due_minor)
    .where('currency_id', '=', bill.currency_id)
    .where('bill_id', 'is', null)
    .where('claim_id', 'is', null)
    .where((eb) => eb('contact_id', 'is', null).or('contact_id', '=', bill.supplier_id))
    .orderBy('date')
    .executeTakeFirst();
  if (!payment) return [];
  return [
    {
      code: 'paid-already',
      text: billRuleText.paidAlready({ ...pick(bill, ['id', 'number']), payment: payment.id, day: payment.date }),
    },
  ];
}

/** A French firm owes the VAT on services from abroad, which only a bill under reverse charge declares. */
async function lacksReverseCharge(
  { store, company }: Context,
  bill: Bill,
  { country }: Row<'contacts'>,
): Promise<boolean> {
  const isAbroad = isFrance(company.country) && countryCode(country) !== undefined && !isInFrance(country);
  if (!isAbroad || bill.status !== 'received' || (bill.goods && !isInEuropeanUnion(country))) return false;
  return (await store.parts('bill_vat', 'bill_id', bill.id)).every(({ category }) => ['Z', 'O'].includes(category));
}

/** We refused it there, or a platform rejected it. Its supplier must then cancel it. */
export async function isEndedAtPlatform({ store }: Context, { id, to_report }: Bill): Promise<boolean> {
  const exchanges = to_report === null ? [] : await store.parts('exchanges', 'bill_id', id);
  return exchanges.some(({ code, status }) => finalStatuses.includes(code) && liveStatuses.includes(status));
}

export function isIbanHeld(bill: Bill, supplier: Row<'contacts'>): boolean {
  return bill.status !== 'refused' && bill.due_minor > 0 && hasOtherIban(bill, supplier.iban);
}

/** What is doubtful about a bill, for as long as something can be done about it. */
export async function findingsOnBill(context: Context, bill: Bill, check: Check | undefined): Promise<BillFinding[]> {
  if (bill.status === 'refused' || (bill.status === 'approved' && bill.due_minor === 0)) return [];
  const supplier = await context.store.get('contacts', bill.supplier_id);
  const { number, iban, addressee } = bill;
  const findings = [...(await againstDays(context, bill, check)), ...(await paidAlready(context, bill))];
  if (isIbanHeld(bill, supplier))
    findings.push({ code: 'other-iban', text: billRuleText.otherIban({ number, iban, name: supplier.name }) });
  const twin = await twinOf(context, bill, bill.id);
  if (twin) findings.push({ code: 'same-number', text: billRuleText.sameNumber({ number, id: twin.id }) });
  if (await isEndedAtPlatform(context, bill))
    findings.push({ code: 'ended-at-platform', text: platformRuleText.billEnded({ number }) });
  if (await lacksReverseCharge(context, bill, supplier))
    findings.push({
      code: 'no-reverse-charge',
      text: joined(
        [billRuleText.noReverseCharge({ number }), ...(bill.imported ? [billRuleText.retypeBill] : [])],
        ' ',
      ),
    });
  if (addressee)
    findings.push({ code: 'other-addressee', text: billRuleText.otherAddressee({ number, name: addressee }) });
  return findings;
}
