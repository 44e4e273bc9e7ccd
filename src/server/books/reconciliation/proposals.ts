import type { Proposal, ProposedLine } from '../../../api/areas/books/reconciliation.ts';
import { soundsLikeReversal } from '../../../domain/books/reversals.ts';
import { formatShortDay } from '../../../domain/display.ts';
import { type Minor, toMajor } from '../../../domain/money.ts';
import { evidenceText, reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import { joined, type Text } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { type Candidates, loadCandidates } from './candidates.ts';
import { cluesOfLine } from './clues.ts';
import { matchFor } from './debts.ts';
import { type Debit, debitOf, loadRules, ruleProposal, usualProposal } from './expense-proposals.ts';
import { lastFeeCategory } from './last-booked.ts';
import { type Lead, leadsFor, withoutRepeats } from './leads.ts';
import { type Line, linksOf, partnerOf, unmatchedMinor } from './links.ts';
import { presentLine } from './present.ts';
import { bookedFor, mayUndo } from './reversals.ts';

const MAX_PROPOSALS = 5;
const MAX_RULES = 2;

export async function proposalOf(context: Context, lead: Lead, currency: Row<'currencies'>): Promise<Proposal> {
  const { t } = context;
  const { evidence, movements, invoices, feeMinor, owed = [] } = lead;
  const parts: Text[] = movements.map(({ date, description, reference }) =>
    reconciliationRuleText.linkTo({ date: formatShortDay(date, t), name: description || reference }),
  );
  const customers = [...new Set(invoices.map(({ customer }) => customer))].join(', ');
  if (invoices.length > 0)
    parts.push(reconciliationRuleText.pay({ numbers: invoices.map(({ number }) => number).join(' + '), customers }));
  parts.push(...owed.map(({ summary }) => summary));
  if (feeMinor) parts.push(reconciliationRuleText.lessFee({ fee: showAmount(feeMinor, currency) }));
  return {
    kind: invoices.length > 0 ? 'invoices' : owed.length > 0 ? 'debts' : 'movement',
    summary: t(joined(parts)).trim(),
    reason: t(evidenceText[evidence]),
    match: {
      ...(movements.length > 0 && { transactions: movements.map(({ id }) => id) }),
      ...(invoices.length > 0 && { invoices: invoices.map(({ id }) => ({ invoice: id })) }),
      ...matchFor(owed),
      ...(feeMinor && { fee: toMajor(feeMinor, currency.decimals), category: await lastFeeCategory(context) }),
    },
  };
}

/** Cancelling out with the line's partner, or with each that it may undo. What is booked for the two must go. */
async function reversalProposals(context: Context, line: Line, candidates: Candidates): Promise<Proposal[]> {
  const { t } = context;
  const partner = await partnerOf(context, line);
  const others = partner ? [partner] : line.is_reversal || soundsLikeReversal(line) ? await mayUndo(context, line) : [];
  const proposals: Proposal[] = [];
  for (const other of others.slice(0, MAX_PROPOSALS - 1)) {
    const { movements, isSure } = await bookedFor(context, other.is_reversal ? line : other, candidates);
    const withOther = reconciliationRuleText.cancelOut({ id: other.id, date: formatShortDay(other.date, t) });
    const said = {
      kind: 'reversal',
      reason: t(reconciliationRuleText.reversed({ label: (other.is_reversal ? line : other).label })),
    } as const;
    const names = movements.map(({ description }) => description).join(' + ');
    const summary = t(joined([reconciliationRuleText.undoPayment({ names }), withOther]));
    if (movements.length > 0)
      proposals.push({ ...said, summary, match: { cancels: other.id, undo: movements.map(({ id }) => id) } });
    if (!isSure) proposals.push({ ...said, summary: t(withOther), match: { cancels: other.id } });
  }
  return proposals;
}

/** A fee that the bank states explains a shortfall of any size, so what fits with it comes first. */
function leadsOf(line: Line, openMinor: Minor, candidates: Candidates): Lead[] {
  const plain = leadsFor(cluesOfLine(line, openMinor), candidates);
  const feeMinor = openMinor === line.amount_minor ? line.fee_minor : 0;
  if (feeMinor === 0) return plain;
  const withFee = leadsFor(cluesOfLine(line, openMinor + feeMinor), candidates).filter((lead) => !lead.feeMinor);
  const booked = plain.filter(({ evidence }) => evidence.startsWith('booked'));
  return withoutRepeats([...booked, ...withFee.map((lead) => ({ ...lead, feeMinor })), ...plain]);
}

/** Presents lines with their proposals. The rules, and each account's candidates, are loaded once for all lines. */
export function proposer(): (context: Context, line: Line) => Promise<ProposedLine> {
  const loaded = new Map<number, Promise<Candidates>>();
  let rules: ReturnType<typeof loadRules> | undefined;

  async function expenseProposals(context: Context, debit: Debit): Promise<Proposal[]> {
    rules ??= loadRules(context);
    const fitting = (await rules)(debit.line).slice(0, MAX_RULES);
    if (fitting.length === 0) return [await usualProposal(context, debit)];
    return Promise.all(fitting.map((rule) => ruleProposal(context, debit, rule)));
  }

  return async (context, line) => {
    const shown = await presentLine(context, line);
    if (shown.matched) return { ...shown, proposals: [] };
    const loading = loaded.get(line.account_id) ?? loadCandidates(context, line.account_id);
    loaded.set(line.account_id, loading);
    const candidates = await loading;
    const openMinor = unmatchedMinor(line, await linksOf(context, line));
    const expenses = openMinor < 0 ? await expenseProposals(context, debitOf(line, openMinor)) : [];
    const leads = leadsOf(line, openMinor, candidates).slice(0, MAX_PROPOSALS);
    const others = [
      ...(await reversalProposals(context, line, candidates)),
      ...(await Promise.all(leads.map((lead) => proposalOf(context, lead, candidates.currency)))),
    ];
    return { ...shown, proposals: [...others.slice(0, MAX_PROPOSALS - expenses.length), ...expenses] };
  };
}
