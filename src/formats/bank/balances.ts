import type Big from 'big.js';
import { decimalsOf, exact } from '../../domain/money.ts';
import { statementNoticeText } from '../../i18n/files/statements.ts';
import type { FileNotice } from '../table/columns.ts';
import type { Movement, Section } from './statement.ts';

export function totalOf(lines: readonly Movement[]): Big {
  return lines.reduce((total, { amount }) => total.plus(amount), exact(0));
}

function figure(amount: Big): string {
  return amount.toFixed(Math.max(2, decimalsOf(amount.toFixed())));
}

/** A warning when the opening balance and the lines do not give the closing balance. */
export function balanceWarning({ openingBalance, closingBalance, lines }: Section): FileNotice | undefined {
  if (openingBalance === null || closingBalance === null) return undefined;
  const computed = totalOf(lines).plus(openingBalance);
  if (computed.eq(closingBalance)) return undefined;
  const message = statementNoticeText.unbalanced({
    opening: figure(exact(openingBalance)),
    computed: figure(computed),
    closing: figure(exact(closingBalance)),
  });
  return { code: 'unbalanced', message };
}
