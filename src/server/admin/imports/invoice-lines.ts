import { lineInput } from '../../../api/areas/sales/invoices.ts';
import { parse } from '../../../api/core/validate.ts';
import { limits } from '../../../domain/limits.ts';
import { type Decimal, decimal, decimalsOf, exact, percentOf } from '../../../domain/money.ts';
import { fold, oneLine } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { anyFigure } from '../../../formats/table/number-spellings.ts';
import type { TableRow } from '../../../formats/table/read-rows.ts';
import type { invoiceColumns } from '../../../formats/table/record-columns/invoices.ts';
import { timeUnitOf } from '../../../formats/table/time-spellings.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import type { Line } from '../../documents/lines.ts';
import type { Job } from './job.ts';
import { isBareVat, rateGiving, ratesOf } from './vat-cells.ts';

export type InvoicesJob = Job<typeof invoiceColumns>;
export type InvoiceRow = TableRow<typeof invoiceColumns>;
type Values = InvoiceRow['values'];

/** `isRateShared` leaves the row's percentage to the whole document. */
export type LineReader = (values: Values, isRateShared: boolean) => Promise<Line[]>;

/** Whatever else a file counts in, such as units or lots, is a piece. */
function unitOf(cell: string | undefined): Line['unit'] {
  const word = fold(cell ?? '');
  if (/^(days?|jours?|journees?|j)$/.test(word)) return 'day';
  return /^(hours?|heures?|hrs?|h)$/.test(word) ? 'hour' : 'piece';
}

/** Before tax, and after its discounts. */
export function netOf({ quantity = '1', price, net = '0', discountRate = '0', lineDiscount = '0' }: Values): Decimal {
  if (price === undefined) return net;
  const whole = exact(quantity).times(price);
  return decimal(whole.minus(percentOf(whole, discountRate)).minus(exact(lineDiscount).abs()));
}

function figureIn(cell: string | undefined): Decimal | undefined {
  return cell && !cell.includes('%') ? anyFigure(cell) : undefined;
}

/** Whether a bare `TVA` holds amounts: they all fit their rows as such, and one is no rate or makes up its row's total. */
function holdsAmounts({ rows, headers, mapped, context }: InvoicesJob, rates: readonly Decimal[]): boolean {
  if (!isBareVat(headers.tax) || mapped.has('tax') || headers.vatAmount) return false;
  const taxed = rows.flatMap(({ line, values }) => {
    const figure = figureIn(values.tax);
    return values.tax === undefined || figure === '0' ? [] : { line, figure, net: netOf(values), total: values.total };
  });
  if (!taxed.every(({ figure, net }) => figure !== undefined && rateGiving(net, figure, rates))) return false;
  const differing = taxed.filter(({ figure = '0', net }) => rateGiving(net, figure, rates) !== figure);
  const isAmount = ({ figure = '0', net, total }: (typeof taxed)[number]): boolean =>
    !rates.includes(figure) || (total !== undefined && exact(net).plus(figure).eq(total));
  if (differing.some(isAmount)) return true;
  const [open] = differing.filter(({ total }) => total === undefined);
  if (open)
    context.notify(
      'assumed-rate',
      importRuleText.readAsRate({ column: headers.tax ?? '', line: open.line, value: open.figure ?? '' }),
    );
  return false;
}

/** A row that gives only what it comes to is so many at the price that follows, or else one. */
function pricedBy({ quantity = '1', net }: Values): { quantity: Decimal; price: Decimal } {
  if (net === undefined) throw invalidField('price', validationText.required);
  const price = quantity === '0' ? undefined : decimal(exact(net).div(quantity));
  return price !== undefined && decimalsOf(price) <= limits.decimals
    ? { quantity, price }
    : { quantity: '1', price: net };
}

export async function lineReader(job: InvoicesJob): Promise<LineReader> {
  const { context, names, headers, rows } = job;
  const rates = await ratesOf(context);
  const isTaxAmount = holdsAmounts(job, rates);
  const hasTaxes = rows.some(({ values }) => (values.tax ?? values.vatAmount) !== undefined);

  function taxOf(values: Values): string | undefined {
    if (values.tax !== undefined && !isTaxAmount) return values.tax;
    const net = netOf(values);
    const gap = values.price === undefined && values.total ? decimal(exact(values.total).minus(net)) : undefined;
    const vat = (isTaxAmount ? figureIn(values.tax) : values.vatAmount) ?? gap;
    if (vat === undefined) {
      if (hasTaxes)
        context.notify('blank-tax', importRuleText.blankTax({ name: oneLine(values.name ?? values.number) }));
      return undefined;
    }
    const rate = rateGiving(net, vat, rates);
    if (rate === undefined) throw invalidField('tax', importRuleText.noRateGives({ vat, net }));
    return rates.includes(rate) ? rate : undefined;
  }

  return async (values, isRateShared) => {
    const {
      reference,
      name = headers.name && values.price ? undefined : values.number,
      discountRate = '0',
      lineDiscount = '0',
    } = values;
    if (name === undefined) throw invalidField('name', validationText.required);
    if (exact(discountRate).lt(0) || exact(discountRate).gt(100))
      throw invalidField('discountRate', importRuleText.notDiscountRate);
    if (headers.quantity && values.quantity === undefined && values.price !== undefined)
      context.notify('blank-quantity', importRuleText.blankQuantity({ name: oneLine(name) }));
    const given =
      values.price === undefined ? pricedBy(values) : { quantity: values.quantity ?? '1', price: values.price };
    const isDiscounted = values.price !== undefined && !isRateShared && discountRate !== '0';
    if (isDiscounted)
      given.price = decimal(exact(given.price).minus(percentOf(given.price, discountRate)).round(limits.decimals));
    const checked = parse(lineInput, { reference, name, ...given });
    const tax = await names.tax(taxOf(values));
    const line = {
      reference: checked.reference ?? '',
      name: checked.name ?? name,
      ...given,
      unit: unitOf(values.unit ?? timeUnitOf(headers.quantity ?? '')),
      tax_id: tax === undefined ? null : Number(tax),
    };
    if (lineDiscount === '0' || values.price === undefined) return [line];
    const off = decimal(exact(lineDiscount).abs().neg());
    return [
      line,
      {
        ...line,
        reference: '',
        name: context.t(importRuleText.discountLine),
        quantity: '1',
        unit: 'piece',
        price: off,
      },
    ];
  };
}
