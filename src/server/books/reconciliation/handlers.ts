import { sql } from 'kysely';
import type { Page } from '../../../api/core/crud.ts';
import type { Output, Parsed } from '../../../api/index.ts';
import { addDays } from '../../../domain/calendar.ts';
import { refused } from '../../../domain/problem.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import { accountCurrency, currencyIdOfAccount } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage, pickable, whereGiven } from '../../core/listing.ts';
import { filterId, find } from '../../core/lookup.ts';
import { commitUnless } from '../../core/staging.ts';
import { autoMatch } from './auto-match.ts';
import { cancelOut } from './cancel-out.ts';
import { freeTransactions, isMatched, type Line, linksOf, unmatchedMinor } from './links.ts';
import { matchLine } from './match.ts';
import { presentLine, presentMovement } from './present.ts';
import { proposer } from './proposals.ts';
import { unmatchLine } from './unmatch.ts';

const OFFERED_WITHIN_DAYS = 366;

async function list<Shown>(
  context: Context,
  input: Parsed<'statements.list'>,
  present: (context: Context, line: Line) => Promise<Shown>,
): Promise<Page<Shown>> {
  const account_id = await filterId(context, 'accounts', input.account, 'account');
  const lines = whereGiven(context.store.from('statement_lines'), { account_id });
  const currency = currencyIdOfAccount('statement_lines.account_id');
  return listPage(context, input, {
    table: 'statement_lines',
    query: input.status ? lines.where(isMatched(input.status === 'matched')) : lines,
    sorts: { id: 'id', date: 'date', amount: 'amount_minor', label: 'search' },
    order: ['date', 'desc'],
    ranges: { date: 'date', amount: { minor: 'amount_minor', currency } },
    present,
  });
}

/** The nearest in amount come first. */
async function movementOptions(
  context: Context,
  { id, query }: Parsed<'statements.movementOptions'>,
): Promise<Output<'statements.movementOptions'>> {
  const line = await find(context, 'statement_lines', id);
  const currency = await accountCurrency(context, line.account_id);
  const openMinor = unmatchedMinor(line, await linksOf(context, line));
  const nearest = freeTransactions(context, line.account_id)
    .where('date', '>=', addDays(line.date, -OFFERED_WITHIN_DAYS))
    .orderBy(sql`abs(amount_minor - ${openMinor})`)
    .orderBy('date', 'desc')
    .orderBy('id');
  return (await pickable('transactions', nearest, query)).map((row) => presentMovement(row, currency));
}

export const handlers: Handlers<'statements'> = {
  import: { staged: async (steps, input) => (await import('./import.ts')).importStatement(steps, input) },
  list: (context, input) => list(context, input, presentLine),
  propose: (context, input) => list(context, input, proposer()),
  get: async (context, { id }) => proposer()(context, await find(context, 'statement_lines', id)),
  movementOptions,
  match: async (context, { id, ...match }) => {
    const line = await find(context, 'statement_lines', id);
    await (match.cancels === undefined && !match.undo ? matchLine : cancelOut)(context, line, match);
    return presentLine(context, await context.store.get('statement_lines', line.id));
  },
  unmatch: async (context, { id }) => {
    const line = await find(context, 'statement_lines', id);
    await unmatchLine(context, line);
    return presentLine(context, await context.store.get('statement_lines', line.id));
  },
  autoMatch: {
    staged: (steps, { account, dryRun }) => commitUnless(dryRun, steps, (context) => autoMatch(context, account)),
  },
  delete: async (context, { id }) => {
    const line = await find(context, 'statement_lines', id);
    if (line.cancelled || (await linksOf(context, line)).length > 0)
      throw refused('matched', reconciliationRuleText.undoFirst({ id: line.id }));
    await context.store.remove('statement_lines', line);
    return {};
  },
};
