import type { Proposal, ProposedLine } from '../../api/areas/statements.ts';
import { formatShortDay } from '../../domain/display.ts';
import { toMajor } from '../../domain/money.ts';
import { evidenceText, statementText } from '../../i18n/statements.ts';
import { joined, type Text, verbatim } from '../../i18n/text.ts';
import type { Context } from '../core/context.ts';
import { searchFor } from '../core/lookup.ts';
import type { Row } from '../db/tables/index.ts';
import { showAmount } from '../reference/currency.ts';
import { type Candidates, loadCandidates } from './candidates.ts';
import { type Clues, cluesOf, type Lead, leadsFor } from './leads.ts';
import { type Line, linksOf, unmatchedMinor } from './links.ts';
import { presentLine } from './present.ts';

const MAX_PROPOSALS = 5;

export function cluesOfLine(line: Line, amountMinor = line.amount_minor): Clues {
  return cluesOf(line.date, amountMinor, `${line.label} ${line.counterparty} ${line.reference}`);
}

export function proposalOf({ t }: Context, lead: Lead, currency: Row<'currencies'>): Proposal {
  const { evidence, movements, invoices, feeMinor } = lead;
  const parts: Text[] = movements.map(({ date, description, reference }) =>
    statementText.linkTo({ date: formatShortDay(date, t), name: description || reference }),
  );
  const customers = [...new Set(invoices.map(({ customer }) => customer))].join(', ');
  if (invoices.length > 0)
    parts.push(statementText.pay({ numbers: invoices.map(({ number }) => number).join(' + '), customers }));
  if (feeMinor) parts.push(statementText.lessFee({ fee: showAmount(feeMinor, currency) }));
  return {
    kind: invoices.length > 0 ? 'invoices' : 'movement',
    summary: t(joined(parts)).trim(),
    reason: t(evidenceText[evidence]),
    match: {
      ...(movements.length > 0 && { transactions: movements.map(({ id }) => id) }),
      ...(invoices.length > 0 && { invoices: invoices.map(({ id }) => ({ invoice: id })) }),
      ...(feeMinor && { fee: toMajor(feeMinor, currency.decimals) }),
    },
  };
}

/** That of the payee's last matched line, or else of the last expense that names the payee. */
async function lastCategory({ store }: Context, { payee_key }: Line): Promise<Row<'categories'> | undefined> {
  if (payee_key === '') return undefined;
  const matched = store
    .from('statement_lines')
    .innerJoin('statement_matches', 'statement_matches.line_id', 'statement_lines.id')
    .innerJoin('transactions', 'transactions.id', 'statement_matches.transaction_id')
    .innerJoin('payments', 'payments.id', 'transactions.payment_id')
    .select('payments.category_id')
    .where('payee_key', '=', payee_key)
    .where('origin', '!=', 'fee')
    .orderBy('statement_lines.date', 'desc')
    .orderBy('statement_matches.id', 'desc');
  const entered = payee_key
    .split(' ')
    .reduce((query, word) => query.where(searchFor('payments', word)), store.from('payments'))
    .select('category_id')
    .orderBy('date', 'desc')
    .orderBy('id', 'desc');
  const last = (await matched.limit(1).executeTakeFirst()) ?? (await entered.limit(1).executeTakeFirst());
  const category = last && (await store.get('categories', last.category_id));
  return category?.enabled ? category : undefined;
}

async function expenseProposal(context: Context, line: Line): Promise<Proposal> {
  const { t } = context;
  const category = await lastCategory(context, line);
  return {
    kind: 'expense',
    summary: t(category ? statementText.expenseIn({ category: verbatim(category.name) }) : statementText.newExpense),
    reason: t(category ? statementText.lastCategory : statementText.unknownPayee),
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
      proposals: [...leads.map((lead) => proposalOf(context, lead, candidates.currency)), ...expense],
    };
  };
}
