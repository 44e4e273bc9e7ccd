import type { Proposal, ProposedLine } from '../../../api/areas/books/reconciliation.ts';
import { formatShortDay } from '../../../domain/display.ts';
import { toMajor } from '../../../domain/money.ts';
import { evidenceText, reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import { joined, type Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { type Candidates, loadCandidates } from './candidates.ts';
import { type Clues, cluesOf, type Lead, leadsFor } from './leads.ts';
import { type Line, linksOf, unmatchedMinor } from './links.ts';
import { presentLine } from './present.ts';
import { lastCategory, lastFeeCategory } from './usual-categories.ts';

const MAX_PROPOSALS = 5;

export function cluesOfLine(line: Line, amountMinor = line.amount_minor): Clues {
  return cluesOf(line.date, amountMinor, `${line.label} ${line.counterparty} ${line.reference}`);
}

export async function proposalOf(context: Context, lead: Lead, currency: Row<'currencies'>): Promise<Proposal> {
  const { t } = context;
  const { evidence, movements, invoices, feeMinor } = lead;
  const parts: Text[] = movements.map(({ date, description, reference }) =>
    reconciliationRuleText.linkTo({ date: formatShortDay(date, t), name: description || reference }),
  );
  const customers = [...new Set(invoices.map(({ customer }) => customer))].join(', ');
  if (invoices.length > 0)
    parts.push(reconciliationRuleText.pay({ numbers: invoices.map(({ number }) => number).join(' + '), customers }));
  if (feeMinor) parts.push(reconciliationRuleText.lessFee({ fee: showAmount(feeMinor, currency) }));
  return {
    kind: invoices.length > 0 ? 'invoices' : 'movement',
    summary: t(joined(parts)).trim(),
    reason: t(evidenceText[evidence]),
    match: {
      ...(movements.length > 0 && { transactions: movements.map(({ id }) => id) }),
      ...(invoices.length > 0 && { invoices: invoices.map(({ id }) => ({ invoice: id })) }),
      ...(feeMinor && { fee: toMajor(feeMinor, currency.decimals), category: await lastFeeCategory(context) }),
    },
  };
}

async function expenseProposal(context: Context, line: Line): Promise<Proposal> {
  const { t } = context;
  const category = await lastCategory(context, line);
  return {
    kind: 'expense',
    summary: t(
      category ? reconciliationRuleText.expenseIn({ category: category.name }) : reconciliationRuleText.newExpense,
    ),
    reason: t(category ? reconciliationRuleText.lastCategory : reconciliationRuleText.unknownPayee),
    match: { expense: true, ...(category && { category: category.id }) },
  };
}

/** Presents lines with their proposals. Each account's candidates are loaded once, for all of its lines. */
export function proposer(): (context: Context, line: Line) => Promise<ProposedLine> {
  const loaded = new Map<number, Promise<Candidates>>();
  return async (context, line) => {
    const shown = await presentLine(context, line);
    if (shown.matched) return { ...shown, proposals: [] };
    const loading = loaded.get(line.account_id) ?? loadCandidates(context, line.account_id);
    loaded.set(line.account_id, loading);
    const candidates = await loading;
    const openMinor = unmatchedMinor(line, await linksOf(context, line));
    const expense = openMinor < 0 ? [await expenseProposal(context, line)] : [];
    const leads = leadsFor(cluesOfLine(line, openMinor), candidates).slice(0, MAX_PROPOSALS - expense.length);
    return {
      ...shown,
      proposals: [
        ...(await Promise.all(leads.map((lead) => proposalOf(context, lead, candidates.currency)))),
        ...expense,
      ],
    };
  };
}
