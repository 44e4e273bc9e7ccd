import { earliestUndone } from '../../../domain/books/reversals.ts';
import type { Statement } from '../../../formats/bank/statement.ts';
import { excerpt } from '../../../formats/table/sheet.ts';
import { reconciliationRuleText } from '../../../i18n/books/reconciliation-rules.ts';
import type { Context } from '../../core/context.ts';
import { type Line, linksOf } from './links.ts';
import { pair } from './reversals.ts';

type Withdrawal = Statement['withdrawn'][number];

function markOf(withdrawal: Withdrawal): string {
  return 'fingerprint' in withdrawal ? withdrawal.fingerprint : `#${withdrawal.bankId} ${withdrawal.date}`;
}

async function storedAs({ store }: Context, account_id: number, withdrawal: Withdrawal): Promise<Line[]> {
  if ('fingerprint' in withdrawal)
    return store.rows('statement_lines', { account_id, fingerprint: withdrawal.fingerprint });
  const lines = store.from('statement_lines').selectAll().where('account_id', '=', account_id);
  return lines
    .where('date', '>=', earliestUndone(withdrawal.date))
    .where('bank_id', '=', withdrawal.bankId)
    .orderBy('id', 'desc')
    .execute();
}

/** A line that is matched stays, and gets a reversal, so that a person decides about what was booked for it. */
async function withdraw(context: Context, line: Line): Promise<void> {
  const { store } = context;
  if (!line.cancelled && (await linksOf(context, line)).length === 0) return store.remove('statement_lines', line);
  if ((await store.parts('statement_reversals', 'undone_id', line.id)).length > 0 || line.cancelled) return;
  const { account_id, date, label, counterparty, reference, payee_key } = line;
  const reversal = await store.insert('statement_lines', {
    ...{ account_id, date, label, counterparty, reference, payee_key },
    amount_minor: -line.amount_minor,
    fingerprint: `withdrawal:${line.fingerprint}`,
    is_reversal: 1,
  });
  await pair(context, reversal, line);
  context.notify('reversals', reconciliationRuleText.undoesBooked({ count: 1 }));
}

/** Takes back what the statement's corrections name, each once. Answers the fingerprints that must not come back. */
export async function applyWithdrawals(
  context: Context,
  account_id: number,
  { withdrawn, lines }: Pick<Statement, 'withdrawn' | 'lines'>,
): Promise<Set<string>> {
  const { store } = context;
  const known = new Set(
    (await store.parts('withdrawn_lines', 'account_id', account_id)).map(({ fingerprint }) => fingerprint),
  );
  const standing = new Set(withdrawn.length > 0 ? lines.map(({ fingerprint }) => fingerprint) : []);
  const marks = new Set<string>();
  const unknown: string[] = [];
  for (const withdrawal of withdrawn.filter((one) => !known.has(markOf(one)) && !standing.has(markOf(one)))) {
    const line = (await storedAs(context, account_id, withdrawal)).find(
      ({ fingerprint }) => !standing.has(fingerprint),
    );
    if (line) await withdraw(context, line);
    if (line || 'fingerprint' in withdrawal) marks.add(markOf(withdrawal)).add(line?.fingerprint ?? markOf(withdrawal));
    else unknown.push(withdrawal.bankId);
  }
  const added = [...marks].filter((mark) => !known.has(mark));
  await store.addParts(
    'withdrawn_lines',
    added.map((fingerprint) => ({ account_id, fingerprint })),
  );
  if (added.length > 0) context.notify('corrections', reconciliationRuleText.corrected);
  if (unknown[0])
    context.notify(
      'corrections',
      reconciliationRuleText.correctsUnknown({ count: unknown.length, id: excerpt(unknown[0]) }),
    );
  return new Set([...known, ...added]);
}
