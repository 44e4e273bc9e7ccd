import { invalid, invalidField, refused } from '../../../domain/problem.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { type Line, linksOf } from './links.ts';
import type { Match } from './match.ts';
import { pair, setCancelled } from './reversals.ts';
import { deleteMovement } from './unmatch.ts';

/** Makes two lines of opposite amounts explain each other, and deletes the payments that the bank has undone. */
export async function cancelOut(context: Context, line: Line, { cancels, undo = [], ...others }: Match): Promise<void> {
  const { store } = context;
  const undone: Row<'transactions'>[] = [];
  for (const key of undo) undone.push(await find(context, 'transactions', key, { field: 'undo' }));
  if (cancels === undefined) throw invalidField('undo', reconciliationRuleText.undoNeedsCancels);
  const other = await find(context, 'statement_lines', cancels, { field: 'cancels' });
  if (Object.values(others).some((value) => value !== undefined && value !== false))
    throw invalid(reconciliationRuleText.cancelsAlone);
  if (other.id === line.id || other.account_id !== line.account_id || other.amount_minor !== -line.amount_minor)
    throw invalidField('cancels', reconciliationRuleText.notOpposite({ id: other.id }));
  const settled = [line, other].find(({ cancelled }) => cancelled);
  if (settled) throw refused('already-matched', reconciliationRuleText.alreadyMatched({ id: settled.id }));

  const movements = new Map(undone.map((movement) => [movement.id, movement]));
  for (const one of [line, other]) {
    const kept = (await linksOf(context, one)).find(({ id }) => !movements.has(id));
    if (kept)
      throw refused('already-matched', reconciliationRuleText.stillBooked({ id: one.id, transaction: kept.id }));
    await store.replaceParts('statement_matches', ['line_id', 'statement_lines', one], []);
    await store.removeParts('statement_reversals', 'line_id', one.id);
  }
  for (const movement of movements.values()) {
    const { id, account_id } = movement;
    if (account_id !== line.account_id) throw invalidField('undo', reconciliationRuleText.otherAccount({ id }));
    if ((await store.parts('statement_matches', 'transaction_id', id)).length > 0)
      throw refused('already-matched', reconciliationRuleText.movementTaken({ id }));
    await deleteMovement(context, movement);
  }
  for (const { id } of [line, other]) await store.removeParts('statement_reversals', 'undone_id', id);
  const isLater = line.is_reversal === other.is_reversal ? line.date >= other.date : line.is_reversal === 1;
  await (isLater ? pair(context, line, other) : pair(context, other, line));
  await setCancelled(context, [line, other], 1);
}
