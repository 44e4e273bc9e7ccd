import { groupBy } from '../../../domain/group-by.ts';
import { type Minor, sum } from '../../../domain/money.ts';
import { type Problem, refused } from '../../../domain/problem.ts';
import { creditRuleText } from '../../../i18n/sales/credit.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';

export type Use = Row<'credit_uses'>;

export function totalOf(rows: readonly { readonly amount_minor: Minor }[]): Minor {
  return sum(rows.map(({ amount_minor }) => amount_minor));
}

/** One use for each source and invoice, net of what was taken back. Those that cancel out are left out. */
export function standingUses(uses: readonly Use[]): Use[] {
  const pairs = groupBy(uses, (use) => `${use.invoice_id} ${use.from_invoice_id} ${use.from_revenue_id}`);
  return [...pairs.values()]
    .map((own) => ({ ...(own.at(-1) ?? own[0]), amount_minor: totalOf(own) }))
    .filter(({ amount_minor }) => amount_minor !== 0);
}

/** The refusal to take money from under the invoices that it has paid, if it has paid any. */
export async function usedProblem({ store }: Context, uses: readonly Use[]): Promise<Problem | undefined> {
  const paid = await Promise.all(standingUses(uses).map(({ invoice_id }) => store.get('invoices', invoice_id)));
  if (paid.length === 0) return undefined;
  return refused('credit-used', creditRuleText.used({ numbers: paid.map(({ number }) => number).join(', ') }));
}
