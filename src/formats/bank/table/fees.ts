import { type Decimal, decimal, exact } from '../../../domain/money.ts';
import { invalid } from '../../../domain/problem.ts';
import { statementFileText } from '../../../i18n/files/statements.ts';
import type { Text } from '../../../i18n/text.ts';
import { currencyCode } from '../../table/implied-units.ts';
import { areMostlyNegative } from '../../table/signs.ts';
import type { BankRow, BankTable } from './columns.ts';

export interface Signed {
  readonly line: number;
  readonly values: BankRow;
  /** As the file gives it, but negative when money leaves. */
  readonly amount: Decimal;
}

/** What the account moved by, and how much of that the bank kept. */
interface Charged {
  readonly amount: Decimal;
  readonly fee: Decimal;
}

/** Undefined when neither a net amount nor the running balance tells. */
function provesOnTop(rows: readonly Signed[], index: number, fee: Decimal): boolean | undefined {
  const row = rows[index];
  if (!row) return undefined;
  const {
    amount,
    values: { amount: written, net, balance },
  } = row;
  if (net !== undefined && written === undefined) return false;
  if (net !== undefined)
    return (
      exact(written ?? 0)
        .minus(net)
        .abs()
        .eq(exact(fee).abs()) || undefined
    );
  const moves = [rows[index - 1], rows[index + 1]].flatMap((other) =>
    other?.values.balance && balance ? exact(balance).minus(other.values.balance) : [],
  );
  if (moves.some((move) => move.eq(amount))) return false;
  return moves.some((move) => move.plus(exact(fee).abs()).eq(amount)) || undefined;
}

/** Whether the fees of a column that does not say so were taken on top of the amounts. */
function isOnTop(rows: readonly Signed[], column: string): boolean {
  const charged = rows.flatMap(({ line, values: { fee = '0' } }, index) =>
    fee === '0' ? [] : { line, fee, proof: provesOnTop(rows, index, fee) },
  );
  const [proof, other] = new Set(charged.flatMap((row) => row.proof ?? []));
  if (!charged[0] || (proof !== undefined && other === undefined)) return proof ?? false;
  throw invalid(
    statementFileText.openFee({ column, line: charged[0].line, value: charged[0].fee }),
    'doubtful-columns',
  );
}

/** A fee is positive here, however the file writes it. */
export function feeReader(rows: readonly Signed[], { headers }: BankTable): (row: Signed) => Charged | Text {
  const isUnsaidOnTop = headers.fee !== undefined && isOnTop(rows, headers.fee);
  const reader = (key: 'fee' | 'feeOnTop' | 'feeIncluded'): ((row: Signed) => Decimal) => {
    const sign = areMostlyNegative(rows.flatMap(({ values }) => values[key] ?? [])) ? -1 : 1;
    return ({ values }) => (values[key] ? decimal(exact(values[key]).times(sign)) : '0');
  };
  const [unsaid, onTop, included] = [reader('fee'), reader('feeOnTop'), reader('feeIncluded')];
  return (row) => {
    const {
      amount,
      values: { amount: written, net, currency, feeCurrency = currency },
    } = row;
    if (!row.values.fee && !row.values.feeOnTop && !row.values.feeIncluded) return { amount, fee: '0' };
    const isForeign = currency && feeCurrency && currencyCode(feeCurrency) !== currencyCode(currency);
    let added = exact(onTop(row)).plus(isUnsaidOnTop ? unsaid(row) : 0);
    if (!added.eq(0) && written === amount && net !== undefined) added = exact(amount).minus(net);
    else if (!added.eq(0) && isForeign) return statementFileText.foreignFee({ code: currencyCode(feeCurrency) });
    const fee = isForeign ? added : added.plus(included(row)).plus(isUnsaidOnTop ? 0 : unsaid(row));
    return { amount: decimal(exact(amount).minus(added)), fee: fee.gt(0) ? decimal(fee) : '0' };
  };
}
