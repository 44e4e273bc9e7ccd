import { type Expression, type SqlBool, sql } from 'kysely';
import { earliestUndone, likeliestUndone, soundsLikeReversal } from '../../../domain/books/reversals.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import { type Candidates, loadCandidates } from './candidates.ts';
import { cluesOfLine, mayBeSame } from './clues.ts';
import { leadsFor } from './leads.ts';
import { type Line, linksOf } from './links.ts';

const MOST_COMPARED = 200;

const isUnpaired: Expression<SqlBool> = sql`
  not exists (select 1 from statement_reversals where line_id = statement_lines.id)
  and not exists (select 1 from statement_reversals where undone_id = statement_lines.id)`;

/** The lines that a reversal could undo. It is paired only when there is one. */
export async function mayUndo({ store }: Context, reversal: Line): Promise<Line[]> {
  const lines = await store
    .from('statement_lines')
    .selectAll()
    .where('account_id', '=', reversal.account_id)
    .where('date', '>=', earliestUndone(reversal.date))
    .where('date', '<=', reversal.date)
    .where('amount_minor', '=', -reversal.amount_minor)
    .where('is_reversal', '=', 0)
    .where(isUnpaired)
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .limit(sql.lit(MOST_COMPARED))
    .execute();
  return likeliestUndone(reversal, lines);
}

/** What the books hold for a line: its movements, or else the booked one that it would be matched to. */
export async function bookedFor(
  context: Context,
  line: Line,
  candidates: Candidates,
): Promise<{ movements: readonly { id: number; description: string }[]; isSure: boolean }> {
  const links = await linksOf(context, line);
  if (links.length > 0) return { movements: links, isSure: true };
  const clues = cluesOfLine(line);
  const lead = leadsFor(clues, candidates).find(
    ({ evidence, movements }) =>
      evidence === 'booked-by-number' ||
      (evidence === 'booked-by-amount' && movements.every((one) => mayBeSame(clues, one))),
  );
  return { movements: lead?.movements ?? [], isSure: false };
}

export async function pair({ store }: Context, reversal: Line, undone: Line): Promise<void> {
  await store.addParts('statement_reversals', [{ line_id: reversal.id, undone_id: undone.id }]);
}

export async function setCancelled({ store }: Context, lines: readonly Line[], cancelled: 0 | 1): Promise<void> {
  for (const line of lines) await store.update('statement_lines', line, { cancelled });
}

function unpairedReversals({ store }: Context, accountId: number): Promise<Line[]> {
  const lines = store.from('statement_lines').selectAll().where('account_id', '=', accountId);
  return lines
    .where('is_reversal', '=', 1)
    .where('was_matched', '=', 0)
    .where(isUnpaired)
    .orderBy('date')
    .orderBy('id')
    .execute();
}

/** Pairs each reversal with the line that it undoes. The two cancel out at once, unless something is booked for that one. */
export async function pairReversals(context: Context, accountId: number): Promise<void> {
  const reversals = await unpairedReversals(context, accountId);
  if (reversals.length === 0) return;
  const candidates = await loadCandidates(context, accountId);
  const counts = { cancelledOut: 0, undoesBooked: 0, unpaired: 0 };
  for (const reversal of reversals) {
    const [undone, other] = await mayUndo(context, reversal);
    if (!undone || other) {
      counts.unpaired += 1;
      continue;
    }
    await pair(context, reversal, undone);
    const isBooked = (await bookedFor(context, undone, candidates)).movements.length > 0;
    if (!isBooked) await setCancelled(context, [reversal, undone], 1);
    counts[isBooked ? 'undoesBooked' : 'cancelledOut'] += 1;
  }
  for (const outcome of ['cancelledOut', 'undoesBooked', 'unpaired'] as const)
    if (counts[outcome] > 0) context.notify('reversals', reconciliationRuleText[outcome]({ count: counts[outcome] }));
}

/** The ids of the reversals, of the lines that they undo, and of those that they may. An open line may be one by its label. */
export async function touchedByReversals(context: Context, open: readonly Line[]): Promise<Set<number>> {
  const { store } = context;
  const pairs = await store.from('statement_reversals').select(['line_id', 'undone_id']).execute();
  const ids = new Set(pairs.flatMap(({ line_id, undone_id }) => [line_id, undone_id]));
  const lines = store.from('statement_lines').selectAll().where('is_reversal', '=', 1).where(isUnpaired);
  for (const reversal of await lines.execute()) {
    ids.add(reversal.id);
    if (!reversal.was_matched) for (const { id } of await mayUndo(context, reversal)) ids.add(id);
  }
  for (const line of open.filter((one) => !ids.has(one.id) && soundsLikeReversal(one))) {
    const undone = await mayUndo(context, line);
    if (undone.length > 0) for (const { id } of [line, ...undone]) ids.add(id);
  }
  return ids;
}
