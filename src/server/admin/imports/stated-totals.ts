import { type Decimal, exact, type Minor, roundToMinor, sum } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import type { InvoiceRow } from './invoice-lines.ts';

export interface Totals {
  readonly currency: Row<'currencies'>;
  /** Before tax: as the lines come to, and after a discount on the whole. */
  readonly netsMinor: readonly Minor[];
  readonly totalMinor: Minor;
}

/**
 * A file's own totals catch whatever else it says that was not read. They may be each row's or the whole document's, and
 * another tool may have rounded each row otherwise.
 */
export function checkStatedTotals(rows: readonly InvoiceRow[], { currency, netsMinor, totalMinor }: Totals): void {
  const minor = (figure: Decimal): Minor => roundToMinor(exact(figure), currency.decimals);
  for (const [key, expected] of [
    ['net', netsMinor],
    ['total', [totalMinor, ...netsMinor]],
  ] as const) {
    const stated = rows.flatMap(({ values }) => values[key] ?? []).map(minor);
    const fits = (figure: Minor): boolean => expected.some((one) => Math.abs(Math.abs(figure) - one) <= rows.length);
    const isPartial = stated.length > 0 && stated.length < rows.length && key === 'net';
    if (stated.length === 0 || isPartial || fits(sum(stated)) || stated.every(fits)) continue;
    throw invalidField(key, importRuleText.otherTotal({ total: showAmount(expected[0] ?? 0, currency) }));
  }
}
