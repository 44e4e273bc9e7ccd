import type { MonthBoard, MonthRow } from '../../../api/areas/books/month.ts';
import type { Month } from '../../../domain/calendar.ts';
import { limits } from '../../../domain/limits.ts';
import { sum, sumOf, toMajor } from '../../../domain/money.ts';
import { statusOf } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionsOf, toOption } from '../../core/record-options.ts';
import { presentFindings } from '../../sales/findings/report.ts';
import { daysWorked } from '../../work/timesheets/bookings.ts';
import { withoutTimesheet } from '../../work/timesheets/without-timesheet.ts';
import { type Home, loadHome } from '../reports/home.ts';
import type { ItemCost } from './costs.ts';
import { costsOfItems, rateOf } from './costs.ts';
import { daysLeftAsOf } from './days-left.ts';
import { findingsByItem } from './findings.ts';
import type { Item } from './item.ts';
import { isNotHandedIn } from './item.ts';
import { itemsOf } from './items.ts';
import { purchaseRows } from './purchases.ts';

async function rowsOf(
  context: Context,
  home: Home,
  month: Month,
  items: readonly Item[],
  costs: ReadonlyMap<Item, ItemCost>,
): Promise<MonthRow[]> {
  const daysLeft = await daysLeftAsOf(context, month, items);
  const findings = await findingsByItem(context, month, items);
  const [contactOf, userOf] = await Promise.all([
    optionsOf(
      context,
      'contacts',
      items.flatMap(({ agreement }) => [agreement.customer_id, agreement.supplier_id]),
    ),
    optionsOf(
      context,
      'users',
      items.map(({ consultantId }) => consultantId),
    ),
  ]);
  return items.map((item) => {
    const { agreement, consultantId, timesheet, invoice, amountMinor } = item;
    const currency = home.currencyOf(agreement.currency_id);
    const costMinor = costs.get(item)?.minor ?? 0;
    return {
      agreement: toOption('agreements', agreement),
      customer: contactOf(agreement.customer_id),
      supplier: agreement.supplier_id === null ? null : contactOf(agreement.supplier_id),
      consultant: consultantId === null ? null : userOf(consultantId),
      timesheet: timesheet ? toOption('timesheets', timesheet) : null,
      invoice: invoice
        ? { ...toOption('invoices', invoice), status: statusOf(invoice.stage, invoice.due_date, context.today) }
        : null,
      state: item.state,
      currency: toOption('currencies', currency),
      days: daysIn([item]),
      amount: toMajor(amountMinor, currency.decimals),
      cost: toMajor(costMinor, currency.decimals),
      margin: toMajor(amountMinor - costMinor, currency.decimals),
      daysLeft: toMajor(daysLeft(item), limits.decimals),
      kind: item.kind,
      name: item.name,
      findings: presentFindings(context, findings.get(item) ?? []),
      isDraft: isNotHandedIn(item),
    };
  });
}

function daysIn(items: readonly Item[]): number {
  return toMajor(sum(items.map(({ bookings }) => sum(bookings.map(daysWorked)))), limits.decimals);
}

export async function monthBoard(context: Context, month: Month): Promise<MonthBoard> {
  const place = ({ kind, consultantId }: Item): number =>
    kind === 'time' || kind === 'claims' ? (consultantId ?? 0) : Number.MAX_SAFE_INTEGER;
  const items = (await itemsOf(context, month)).sort((a, b) => a.agreement.id - b.agreement.id || place(a) - place(b));
  const home = await loadHome(context);
  const costs = await costsOfItems(context, home, month, items);
  const shown = new Set(items.flatMap(({ kind, consultantId }) => (kind === 'time' ? consultantId : [])));
  const unseen = (await withoutTimesheet(context, month)).filter((id) => !shown.has(id));
  const amountMinor = sum(items.map((item) => home.worth(item.amountMinor, item.agreement.currency_id, rateOf(item))));
  const costMinor = sumOf([...costs.values()], 'homeMinor');
  return {
    month,
    lockedThrough: context.company.locked_month,
    strict: context.company.strict_issue === 1,
    rows: await rowsOf(context, home, month, items, costs),
    withoutTimesheet: await Promise.all(unseen.map((id) => optionOf(context, 'users', id))),
    bills: await purchaseRows(context, month),
    totals: {
      currency: home.option,
      days: daysIn(items),
      amount: home.major(amountMinor),
      cost: home.major(costMinor),
      margin: home.major(amountMinor - costMinor),
    },
  };
}
