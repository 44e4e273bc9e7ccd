import type { MonthBoard, MonthRow } from '../../../api/areas/books/month.ts';
import type { Month } from '../../../domain/calendar.ts';
import type { Finding } from '../../../domain/findings/finding.ts';
import { fromMicro, type Minor, sum, toMajor } from '../../../domain/money.ts';
import { statusOf } from '../../../domain/sales/invoice-status.ts';
import type { Context } from '../../core/context.ts';
import { optionOf, optionOrNull, toOption } from '../../core/lookup.ts';
import { defaultCurrency, toHome } from '../../reference/currencies/amounts.ts';
import { presentFindings } from '../../sales/findings/report.ts';
import { daysWorked } from '../../work/timesheets/bookings.ts';
import { withoutTimesheet } from '../../work/timesheets/without-timesheet.ts';
import type { ItemCost } from './costs.ts';
import { costsOfItems, rateOf } from './costs.ts';
import { daysLeftAsOf } from './days-left.ts';
import { findingsByItem } from './findings.ts';
import type { Item } from './item.ts';
import { isNotHandedIn } from './item.ts';
import { itemsOf } from './items.ts';
import { purchaseRows } from './purchases.ts';

interface Line {
  readonly row: MonthRow;
  readonly daysMicro: number;
  readonly homeAmountMinor: Minor;
  readonly homeCostMinor: Minor;
}

async function lineOf(
  context: Context,
  item: Item,
  daysLeftMicro: number,
  { minor: costMinor, homeMinor: homeCostMinor }: ItemCost = { minor: 0, homeMinor: 0 },
  findings: readonly Finding[] = [],
): Promise<Line> {
  const { store, today } = context;
  const { agreement, timesheet, invoice, bookings, amountMinor } = item;
  const currency = await store.get('currencies', agreement.currency_id);
  const daysMicro = sum(bookings.map(daysWorked));
  return {
    daysMicro,
    homeAmountMinor: await toHome(context, amountMinor, currency, rateOf(item)),
    homeCostMinor,
    row: {
      agreement: toOption('agreements', agreement),
      customer: await optionOf(context, 'contacts', agreement.customer_id),
      supplier: await optionOrNull(context, 'contacts', agreement.supplier_id),
      consultant: await optionOrNull(context, 'users', item.consultantId),
      timesheet: timesheet ? toOption('timesheets', timesheet) : null,
      invoice: invoice
        ? { ...toOption('invoices', invoice), status: statusOf(invoice.stage, invoice.due_date, today) }
        : null,
      state: item.state,
      currency: toOption('currencies', currency),
      days: Number(fromMicro(daysMicro)),
      amount: toMajor(amountMinor, currency.decimals),
      cost: toMajor(costMinor, currency.decimals),
      margin: toMajor(amountMinor - costMinor, currency.decimals),
      daysLeft: Number(fromMicro(daysLeftMicro)),
      kind: item.kind,
      name: item.name,
      findings: presentFindings(context, findings),
      isDraft: isNotHandedIn(item),
    },
  };
}

export async function monthBoard(context: Context, month: Month): Promise<MonthBoard> {
  const place = ({ kind, consultantId }: Item): number =>
    kind === 'time' || kind === 'claims' ? (consultantId ?? 0) : Number.MAX_SAFE_INTEGER;
  const items = (await itemsOf(context, month)).sort((a, b) => a.agreement.id - b.agreement.id || place(a) - place(b));
  const daysLeft = await daysLeftAsOf(context, month, items);
  const findings = await findingsByItem(context, month, items);
  const costs = await costsOfItems(context, month, items);
  const lines = await Promise.all(
    items.map((item) => lineOf(context, item, daysLeft(item), costs.get(item), findings.get(item))),
  );
  const shown = new Set(items.flatMap(({ kind, consultantId }) => (kind === 'time' ? consultantId : [])));
  const unseen = (await withoutTimesheet(context, month)).filter((id) => !shown.has(id));
  const home = await defaultCurrency(context);
  const amountMinor = sum(lines.map((line) => line.homeAmountMinor));
  const costMinor = sum(lines.map((line) => line.homeCostMinor));
  return {
    month,
    lockedThrough: context.company.locked_month,
    strict: context.company.strict_issue === 1,
    rows: lines.map(({ row }) => row),
    withoutTimesheet: await Promise.all(unseen.map((id) => optionOf(context, 'users', id))),
    bills: await purchaseRows(context, month),
    totals: {
      currency: toOption('currencies', home),
      days: Number(fromMicro(sum(lines.map((line) => line.daysMicro)))),
      amount: toMajor(amountMinor, home.decimals),
      cost: toMajor(costMinor, home.decimals),
      margin: toMajor(amountMinor - costMinor, home.decimals),
    },
  };
}
