import { isRecord } from '../../../src/api/core/scalars.ts';
import { formatMoney } from '../../../src/domain/display.ts';
import {
  computeTotals,
  type Discount,
  DiscountType,
  type PricedLine,
  totalLine,
  vatCategories,
} from '../../../src/domain/documents/totals.ts';
import { type Decimal, decimal, type Minor, toFixed, toMajor } from '../../../src/domain/money.ts';
import { isProblem, type Problem } from '../../../src/domain/problem.ts';
import { commonText } from '../../../src/i18n/core/common.ts';
import { depositText } from '../../../src/i18n/sales/deposits.ts';
import { invoiceText } from '../../../src/i18n/sales/invoices.ts';
import { documentText } from '../../../src/i18n/sales/screens.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { type Cell, cell, currencyOf } from '../../../src/resources/core/cell.ts';
import { chosen } from '../../../src/resources/core/common.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { FormViewProps } from '../../kit/form/form.tsx';
import { recordsOf } from '../../kit/form/values.ts';
import { fit, widthOf } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';

/** The fields of a line that hold its price and its tax. */
interface Pricing {
  readonly price: string;
  readonly tax: string;
}

/** What is blank or half typed counts as 0. */
function figure(value: unknown): Decimal {
  return typeof value === 'number' || (typeof value === 'string' && value !== '') ? decimal(value) : '0';
}

function pricedLine(line: Values, pricing: Pricing): PricedLine {
  const held = line[pricing.tax];
  const tax = isRecord(held) ? held : {};
  const category = vatCategories.find((candidate) => candidate === tax.category);
  return { quantity: figure(line.quantity), price: figure(line[pricing.price]), rate: figure(tax.value2), category };
}

function discountOf({ discountType, discountValue }: Values): Discount {
  const type = discountType === DiscountType.percent ? DiscountType.percent : DiscountType.fixed;
  return { type, value: figure(discountValue) };
}

function orProblem<T>(compute: () => T): T | Problem {
  try {
    return compute();
  } catch (error) {
    if (isProblem(error)) return error;
    throw error;
  }
}

function reasonOf({ t }: App, { errors, detail }: Problem): string {
  if (errors?.discountValue) return `${t(invoiceText.discount)} ${t(errors.discountValue)}`;
  return errors?.services ? `${t(invoiceText.lines)} ${t(errors.services)}` : `${t(commonText.total)} ${t(detail)}`;
}

function summaryOf(app: App, values: Values, pricing: Pricing, width: number): string[] {
  const { t, theme } = app;
  const currency = currencyOf(chosen(values, 'currency'), app.globals);
  const lines = recordsOf(values.services).map((line) => pricedLine(line, pricing));
  const totals = orProblem(() => computeTotals(lines, currency.precision, discountOf(values)));
  if (isProblem(totals)) return [fit(theme.danger(`✗ ${reasonOf(app, totals)}`), width, 'right')];

  const part = (label: Text, minor: Minor, paint = theme.neutral): string =>
    `${theme.muted(t(label))} ${paint(formatMoney(toFixed(minor, currency.precision), currency))}`;
  const parts = [
    part(commonText.subtotal, totals.subtotalMinor),
    part(commonText.tax, totals.taxMinor),
    ...(totals.discountMinor > 0 ? [part(invoiceText.discount, -totals.discountMinor)] : []),
    part(documentText.total, totals.totalMinor, theme.strong),
  ];
  const rows = widthOf(parts.join('  ')) <= width ? [parts] : [parts.slice(0, 2), parts.slice(2)];
  if (values.deducted) rows.push([theme.muted(t(depositText.deductedOnSaving))]);
  return rows.map((row) => fit(row.join('  '), width, 'right'));
}

/** The totals under a form with priced `services`, and each line's own, as they are typed. */
export function liveTotals(app: App, pricing: Pricing): Pick<FormViewProps, 'summary' | 'lineTotal'> {
  function lineTotal(line: Values, values: Values): Cell {
    const value = chosen(values, 'currency') ?? app.globals.currency.id;
    const { precision } = currencyOf(value, app.globals);
    const totals = orProblem(() => totalLine(pricedLine(line, pricing), precision));
    return isProblem(totals) ? null : cell.money(toMajor(totals.totalMinor, precision), { value });
  }
  return { lineTotal, summary: (values, width) => summaryOf(app, values, pricing, width) };
}
