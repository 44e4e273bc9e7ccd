import { limits } from '../../../domain/limits.ts';
import {
  type Decimal,
  decimal,
  decimalsOf,
  exact,
  type Minor,
  roundToMinor,
  sumOf,
  toFixed,
} from '../../../domain/money.ts';
import { precisionOf, type ReceivedInvoice, type ReceivedLine } from '../../../domain/purchases/received-invoice.ts';
import { receivedText } from '../../../i18n/purchases/received.ts';
import { refusal } from './refusal.ts';
import type { StatedAdjustment, StatedInvoice, StatedLine } from './stated.ts';
import { unreadable } from './values.ts';

type Totals = Pick<ReceivedInvoice, `${keyof StatedInvoice['totals']}Minor`>;

/** The invoice's currency, and the sign that makes its total positive. */
interface Measure {
  readonly currency: string;
  readonly precision: number;
  readonly sign: 1 | -1;
}

function rounded(amount: Decimal, { precision, sign }: Measure): Minor {
  const major = exact(amount).times(sign);
  // A digit is spared, so that the sum of a few amounts is exact too.
  if (major.e + precision >= limits.amountDigits - 1) throw unreadable(receivedText.fields.figure, amount);
  return roundToMinor(major, precision);
}

/** A total is never rounded: it would no longer be the supplier's. */
function unrounded(amount: Decimal | null, measure: Measure): Minor | null {
  if (amount === null) return null;
  if (decimalsOf(amount) <= measure.precision) return rounded(amount, measure);
  throw refusal(receivedText.tooPrecise({ value: amount, currency: measure.currency }));
}

/** With the sign that it has in the file. */
function shown(amount: Minor, { precision, sign }: Measure): Decimal {
  return toFixed(amount * sign, precision);
}

function vatOf({ vat }: StatedInvoice, measure: Measure): ReceivedInvoice['vat'] {
  return vat.map((share) => ({
    rate: share.rate ?? '0',
    category: share.category ?? '',
    baseMinor: rounded(share.base ?? '0', measure),
    vatMinor: rounded(share.vat ?? '0', measure),
  }));
}

function totalsOf({ totals, mayCollectForOthers }: StatedInvoice, vatByRate: Minor | null, measure: Measure): Totals {
  const read = (name: keyof typeof totals): Minor | null => unrounded(totals[name], measure);
  const show = (amount: Minor): Decimal => shown(amount, measure);
  const totalMinor = read('total');
  if (totalMinor === null) throw refusal(receivedText.missing({ field: receivedText.fields.total }));
  const vatMinor = read('vat') ?? vatByRate ?? 0;
  const netMinor = read('net') ?? totalMinor - vatMinor;
  if (netMinor + vatMinor !== totalMinor) {
    throw refusal(receivedText.wrongTotal({ net: show(netMinor), vat: show(vatMinor), total: show(totalMinor) }));
  }
  if (vatByRate !== null && vatByRate !== vatMinor) {
    throw refusal(receivedText.wrongVat({ vat: show(vatMinor), found: show(vatByRate) }));
  }
  const roundingMinor = read('rounding') ?? 0;
  const payable = totalMinor + roundingMinor;
  const dueMinor = read('due') ?? payable - (read('prepaid') ?? 0);
  // The MINIMUM profile, the one with no VAT by rate, has no place for what was prepaid.
  const prepaidMinor = read('prepaid') ?? (vatByRate === null ? Math.max(payable - dueMinor, 0) : 0);
  if (mayCollectForOthers && dueMinor > payable - prepaidMinor) throw refusal(receivedText.collectsForOthers);
  if (payable - prepaidMinor !== dueMinor) {
    throw refusal(receivedText.wrongDue({ due: show(dueMinor), expected: show(payable - prepaidMinor) }));
  }
  return { netMinor, vatMinor, totalMinor, prepaidMinor, roundingMinor, dueMinor };
}

function lineOf(line: StatedLine, measure: Measure): ReceivedLine {
  const quantity = exact(line.quantity ?? '1');
  const perUnit = (amount: Decimal, units: Decimal | null) => exact(amount).div(units && units !== '0' ? units : '1');
  const price = line.price === null ? perUnit(line.net ?? '0', line.quantity) : perUnit(line.price, line.priceQuantity);
  return {
    name: line.name ?? '',
    quantity: decimal(quantity.times(measure.sign).round(limits.decimals)),
    unit: /^\w{1,3}$/.exec(line.unit ?? '')?.[0] ?? null,
    price: decimal(price.round(limits.decimals)),
    netMinor: rounded(line.net ?? decimal(quantity.times(price)), measure),
    vatRate: line.vatRate,
  };
}

function lumpSum(name: string, netMinor: Minor, vatRate: Decimal | null, { precision }: Measure): ReceivedLine {
  const price = decimal(toFixed(Math.abs(netMinor), precision));
  return { name, quantity: netMinor < 0 ? '-1' : '1', unit: null, price, netMinor, vatRate };
}

function adjustmentOf({ isCharge, name, amount, vatRate }: StatedAdjustment, measure: Measure): ReceivedLine {
  const signed = decimal(exact(amount ?? '0').times(isCharge ? 1 : -1));
  return lumpSum(name ?? '', rounded(signed, measure), vatRate, measure);
}

/** A supplier who rounds the sum, and not each line, may be out by a unit a line. One more line makes up for it. */
function linesOf(stated: StatedInvoice, netMinor: Minor, measure: Measure): ReceivedLine[] {
  if (stated.lines.length === 0) return [];
  const lines = [
    ...stated.lines.map((line) => lineOf(line, measure)),
    ...stated.adjustments.map((adjustment) => adjustmentOf(adjustment, measure)),
  ];
  const found = sumOf(lines, 'netMinor');
  if (Math.abs(netMinor - found) > lines.length) {
    throw refusal(receivedText.wrongLines({ net: shown(netMinor, measure), found: shown(found, measure) }));
  }
  return found === netMinor ? lines : [...lines, lumpSum('', netMinor - found, null, measure)];
}

/** The supplier's figures, held against one another. All change sign where the total `isNegative`. */
export function amountsOf(
  stated: StatedInvoice,
  currency: string,
  isNegative: boolean,
): Totals & Pick<ReceivedInvoice, 'lines' | 'vat'> {
  const measure: Measure = { currency, precision: precisionOf(currency), sign: isNegative ? -1 : 1 };
  const vat = vatOf(stated, measure);
  const totals = totalsOf(stated, vat.length > 0 ? sumOf(vat, 'vatMinor') : null, measure);
  return { lines: linesOf(stated, totals.netMinor, measure), vat, ...totals };
}
