import type { PurchaseRow } from '../../../api/areas/books/month.ts';
import type { Month } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { fromMicro, sum, toMajor } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/record-options.ts';
import type { Purchase } from '../../purchases/bills/check.ts';
import { purchasesIn } from '../../purchases/bills/check.ts';
import { inDays, netIn, totalIn } from '../../purchases/bills/work.ts';
import { daysWorked } from '../../work/timesheets/bookings.ts';

function stateOf(bills: Purchase['bills'], differenceMinor: Minor): PurchaseRow['state'] {
  if (bills.length === 0) return 'awaited';
  if (bills.some(({ status }) => status === 'received')) return differenceMinor === 0 ? 'received' : 'differs';
  return bills.every(({ due_minor }) => due_minor === 0) ? 'paid' : 'approved';
}

async function rowOf(context: Context, { supplierId, agreementId, bought, bills }: Purchase): Promise<PurchaseRow> {
  const currency = bought[0]?.currency ?? (await context.store.get('currencies', bills[0]?.currency_id ?? 0));
  const [expected, billed] = [totalIn(currency, bought), await netIn(context, currency, bills)];
  const difference = bills.length > 0 ? billed - expected : 0;
  return {
    supplier: await optionOf(context, 'contacts', supplierId),
    agreement: await optionOrNull(context, 'agreements', agreementId),
    bills: bills.map((bill) => toOption('bills', bill)),
    state: stateOf(bills, difference),
    currency: toOption('currencies', currency),
    days: Number(fromMicro(sum(bought.map(({ booking }) => daysWorked(booking))))),
    expected: toMajor(expected, currency.decimals),
    billed: toMajor(billed, currency.decimals),
    difference: toMajor(difference, currency.decimals),
    differenceDays: inDays(difference, currency, bought),
  };
}

/** The buying side of the board, for whoever may list bills. */
export async function purchaseRows(context: Context, month: Month): Promise<PurchaseRow[]> {
  if (!(await context.may('bills.list'))) return [];
  return Promise.all((await purchasesIn(context, month)).map((purchase) => rowOf(context, purchase)));
}
