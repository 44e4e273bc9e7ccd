import type { ProposedLine } from '../../../api/areas/books/reconciliation.ts';
import { reportProgress } from '../../../api/core/progress.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { decimal } from '../../../domain/money.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import { loadCandidates } from './candidates.ts';
import { cluesOfLine, mayBeSame } from './clues.ts';
import { debitOf, loadRules, ruleProposal } from './expense-proposals.ts';
import { leadsFor } from './leads.ts';
import type { Line } from './links.ts';
import { matchLine } from './match.ts';
import { presentLine } from './present.ts';

/** Books each debit that one rule fits, unless it could be a movement that is already booked, or pay a bill. */
export async function applyRules(context: Context, lines: readonly Line[]): Promise<ProposedLine[]> {
  const rulesFor = await loadRules(context);
  const ruled = lines.flatMap((line) => {
    const [rule, ...others] = line.amount_minor < 0 ? rulesFor(line) : [];
    const agree = others.every((other) => other.category_id === rule?.category_id && other.tax_id === rule.tax_id);
    return rule && agree ? { line, rule } : [];
  });
  if (ruled.length > 0 && !(await context.may('expenses.create'))) {
    context.notify('rules-skipped', reconciliationRuleText.mayNotApplyRules);
    return [];
  }
  const booked: ProposedLine[] = [];
  for (const [accountId, own] of groupBy(ruled, ({ line }) => line.account_id)) {
    if (!(await context.store.get('accounts', accountId)).enabled) continue;
    const candidates = await loadCandidates(context, accountId);
    for (const [index, { line, rule }] of own.entries()) {
      await reportProgress(index, own.length);
      const debit = debitOf(line, line.amount_minor);
      const mayBeBooked = [line.amount_minor, -debit.grossMinor]
        .map((amountMinor) => cluesOfLine(line, amountMinor))
        .some((clues) =>
          leadsFor(clues, candidates).some(
            ({ movements, owed }) => owed || movements.some((one) => mayBeSame(clues, one)),
          ),
        );
      if (mayBeBooked) continue;
      const proposal = await ruleProposal(context, debit, rule);
      const { vat, fee, feeCategory } = proposal.match;
      await matchLine(context, line, {
        expense: true,
        category: String(rule.category_id),
        vat: vat === undefined ? undefined : decimal(vat),
        fee: fee === undefined ? undefined : decimal(fee),
        feeCategory: feeCategory?.toString(),
      });
      booked.push({ ...(await presentLine(context, line)), proposals: [proposal] });
    }
  }
  return booked;
}
