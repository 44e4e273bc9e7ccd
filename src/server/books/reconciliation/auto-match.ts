import type { ProposedLine } from '../../../api/areas/books/reconciliation.ts';
import { reportProgress } from '../../../api/core/progress.ts';
import type { Output } from '../../../api/index.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import { firstOpenDay } from '../../core/booking-day.ts';
import type { Context } from '../../core/context.ts';
import { filterId } from '../../core/lookup.ts';
import { applyRules } from './apply-rules.ts';
import { type Candidates, loadCandidates } from './candidates.ts';
import { type Clues, cluesOfLine, isNear, mayBeSame, namedInvoices } from './clues.ts';
import { matchFor } from './debts.ts';
import { type Lead, leadsFor } from './leads.ts';
import { isMatched, type Line } from './links.ts';
import { matchLine } from './match.ts';
import { presentLine } from './present.ts';
import { proposalOf } from './proposals.ts';
import { touchedByReversals } from './reversals.ts';
import { bareNumber } from './wording.ts';

interface Claim {
  readonly line: Line;
  readonly lead: Lead;
  readonly candidates: Candidates;
}

/** Whether the bank quotes another invoice of that customer, such as one that is paid already. */
type QuotesAnother = (clues: Clues, customerId: number) => Promise<boolean>;

function quoteFinder({ store }: Context): QuotesAnother {
  const numbers = new Map<number, ReadonlySet<string>>();
  return async (clues, customerId) => {
    if (!numbers.has(customerId)) {
      const theirs = await store.from('invoices').select('number').where('customer_id', '=', customerId).execute();
      numbers.set(customerId, new Set(theirs.map(({ number }) => bareNumber(number))));
    }
    return [...clues.numbers].some((number) => numbers.get(customerId)?.has(number));
  };
}

/** The best lead, if nothing else could be meant. */
async function certainLead(
  clues: Clues,
  candidates: Candidates,
  quotesAnother: QuotesAnother,
): Promise<Lead | undefined> {
  const [lead, ...others] = leadsFor(clues, candidates);
  if (!lead) return undefined;
  const { evidence, movements, invoices } = lead;
  const hasRival = others.some((other) => other.evidence === evidence);
  const isAround = (booked: Lead): boolean => booked.movements.some((movement) => isNear(clues, movement));
  const customerId = (movements[0] ?? invoices[0])?.customer_id;
  const isUnquoted = async (): Promise<boolean> =>
    namedInvoices(clues, candidates).length === 0 && !(customerId && (await quotesAnother(clues, customerId)));

  let isCertain = evidence === 'number';
  if (evidence === 'booked-by-number') {
    // Instalments of one amount quote the same invoice, and only the date tells the booked one from the next.
    const mayBeNext = others.some((other) => other.evidence.startsWith('number'));
    isCertain = !hasRival && (!mayBeNext || movements.every((movement) => mayBeSame(clues, movement)));
  } else if (evidence === 'booked-by-amount') {
    const isAlone = others.every((other) => other.evidence === evidence && !isAround(other));
    isCertain = isAround(lead) && isAlone && (await isUnquoted());
  } else if (['debt-by-number', 'debt-by-payee', 'debt-by-run'].includes(evidence)) {
    // A payment of that amount that someone keyed may well be this one. A run's other transfers are not.
    const inRuns = candidates.owed.byAmount.get(clues.amountMinor)?.flatMap(({ things }) => things) ?? [];
    const isKeyed = (other: Lead): boolean =>
      isAround(other) && !other.movements.some(({ id }) => inRuns.includes(`movement ${id}`));
    // Any debit may have the amount of one transfer, but hardly the total of several.
    const isUnnamed = evidence === 'debt-by-run' && (others.length > 0 || lead.owed?.[0]?.match.transfer !== undefined);
    isCertain =
      !hasRival && !isUnnamed && (lead.owed ?? []).every(({ isApproved }) => isApproved) && !others.some(isKeyed);
  } else if (evidence === 'payer') {
    isCertain = !hasRival && invoices.every(({ issue_date }) => issue_date <= clues.date) && (await isUnquoted());
  }
  return isCertain ? lead : undefined;
}

/** Where two lines want the same movement or invoice, neither gets it, unless only one of them quotes its number. */
function undisputed(claims: readonly Claim[]): Claim[] {
  const wants = claims.flatMap((claim) => [
    ...claim.lead.movements.map(({ id }) => ({ claim, thing: `movement ${id}` })),
    ...claim.lead.invoices.map(({ id }) => ({ claim, thing: `invoice ${id}` })),
    ...(claim.lead.owed ?? []).flatMap(({ things }) => things.map((thing) => ({ claim, thing }))),
  ]);
  const disputed = new Set<Claim>();
  for (const rivals of groupBy(wants, ({ thing }) => thing).values()) {
    const quoting = rivals.filter(({ claim }) => claim.lead.evidence.endsWith('number'));
    const [winner, another] = quoting.length > 0 ? quoting : rivals;
    for (const want of rivals) if (another || want !== winner) disputed.add(want.claim);
  }
  return claims.filter((claim) => !disputed.has(claim));
}

async function claimsOf(context: Context, lines: readonly Line[]): Promise<Claim[]> {
  const claims: Claim[] = [];
  const quotesAnother = quoteFinder(context);
  for (const [accountId, own] of groupBy(lines, ({ account_id }) => account_id)) {
    if (!(await context.store.get('accounts', accountId)).enabled) continue;
    const candidates = await loadCandidates(context, accountId);
    for (const [index, line] of own.entries()) {
      await reportProgress(index, own.length);
      const lead = await certainLead(cluesOfLine(line), candidates, quotesAnother);
      if (lead) claims.push({ line, lead, candidates });
    }
  }
  return undisputed(claims);
}

function isLocked(context: Context, line: Line): boolean {
  return line.date < firstOpenDay(context);
}

async function accept(context: Context, { line, lead, candidates }: Claim): Promise<ProposedLine> {
  const { bills, claims, run, transfer } = matchFor(lead.owed ?? []);
  await matchLine(context, line, {
    ...{ transfer, run: run?.toString(), claims: claims?.map(String) },
    bills: bills?.map(({ bill }) => ({ bill: String(bill) })),
    transactions: lead.movements.map(({ id }) => String(id)),
    invoices: lead.invoices.map(({ id }) => ({ invoice: String(id) })),
  });
  return { ...(await presentLine(context, line)), proposals: [await proposalOf(context, lead, candidates.currency)] };
}

/** One match can remove the doubt about another, so it goes on until a pass finds nothing. Only a rule books an expense. */
export async function autoMatch(
  context: Context,
  account: string | undefined,
): Promise<Output<'statements.autoMatch'>> {
  const accountId = await filterId(context, 'accounts', account, 'account');
  const all = context.store.from('statement_lines').selectAll().where(isMatched(false)).orderBy('date').orderBy('id');
  const open = accountId ? all.where('account_id', '=', accountId) : all;
  const matched: ProposedLine[] = [];
  const reversed = await touchedByReversals(context, await open.execute());
  for (;;) {
    const lines = await open.execute();
    const fresh = lines.filter(({ id, was_matched }) => !was_matched && !reversed.has(id));
    const claims = await claimsOf(context, fresh);
    const allowed = claims.filter(
      ({ line, lead }) => (lead.invoices.length === 0 && !lead.owed) || !isLocked(context, line),
    );
    for (const claim of allowed) matched.push(await accept(context, claim));
    if (allowed.length > 0) continue;
    if (claims.length > 0)
      context.notify('month-locked', reconciliationRuleText.leftInLockedMonth({ count: claims.length }));
    const ruled = await applyRules(
      context,
      fresh.filter((line) => !isLocked(context, line)),
    );
    const reversals = lines.filter(({ id }) => reversed.has(id)).length;
    if (reversals > 0) context.notify('reversals', reconciliationRuleText.reversalsLeft({ count: reversals }));
    const count = lines.length - fresh.length - reversals;
    if (count > 0) context.notify('matched-before', reconciliationRuleText.matchedBefore({ count }));
    return { matched: matched.concat(ruled), left: lines.length - ruled.length };
  }
}
