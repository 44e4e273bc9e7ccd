import { isSameRate } from '../../../domain/documents/vat.ts';
import { decimal, type Minor, toFixed } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import { invalidField } from '../../../domain/problem.ts';
import { type RatedAmount, totalOf } from '../../../domain/sales/deposits.ts';
import { ruleText } from '../../../i18n/core/rules.ts';
import type { LineColumns } from '../../documents/line-columns.ts';

/** The lines that sell something, without those that deduct a deposit. */
export function ownLines<Line extends Pick<LineColumns, 'deposit_id'>>(lines: readonly Line[]): Line[] {
  return lines.filter(({ deposit_id }) => deposit_id === null);
}

/** Deductions are worked out, never typed: one that comes back among a document's lines is dropped. */
export function typedLines<Input extends { readonly name?: string | undefined; readonly deposit?: unknown }>(
  inputs: readonly Input[],
  stored: readonly LineColumns[],
): Input[] {
  const names = new Set(stored.flatMap(({ deposit_id, name }) => (deposit_id === null ? [] : fold(name))));
  const typed = inputs.filter(({ deposit, name = '' }) => !deposit && !names.has(fold(name)));
  if (typed.length === 0) throw invalidField('services', ruleText.lineRequired);
  return typed;
}

export function deductionsIn(lines: readonly LineColumns[]): (RatedAmount & { readonly depositId: number })[] {
  return lines.flatMap(({ deposit_id: depositId, category, rate, net_minor }) =>
    depositId === null ? [] : { depositId, category, rate, minor: -net_minor },
  );
}

/** What these lines deduct, before tax. */
export function deductedBy(lines: readonly LineColumns[]): Minor {
  return totalOf(deductionsIn(lines));
}

/** A quantity of −1, as e-invoices have it, under the tax of the lines that it comes off. */
export function deductionLine(
  deduction: RatedAmount & { readonly depositId: number; readonly name: string },
  lines: readonly LineColumns[],
  decimals: number,
): LineColumns {
  const { name, category, rate, minor, depositId } = deduction;
  return {
    ...{ reference: '', name, detail: '', quantity: '-1', unit: 'piece' },
    price: decimal(toFixed(minor, decimals)),
    tax_id: lines.find((line) => isSameRate(line, deduction))?.tax_id ?? null,
    ...{ rate, category },
    net_minor: -minor,
    deposit_id: depositId,
  };
}
