import type { Expression, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Minor } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { runRuleText } from '../../../i18n/purchases/runs.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';
export type RunItem = Row<'run_items'> & { readonly payment: Row<'payments'> | undefined };

export async function itemsOfRun({ store }: Context, runId: number): Promise<RunItem[]> {
  const keyOf = ({ bill_id, claim_id }: Pick<RunItem, 'bill_id' | 'claim_id'>): string => `${bill_id} ${claim_id}`;
  const payments = new Map(
    (await store.parts('payments', 'run_id', runId)).map((payment) => [keyOf(payment), payment]),
  );
  return (await store.parts('run_items', 'run_id', runId)).map((item) => ({
    ...item,
    payment: payments.get(keyOf(item)),
  }));
}

/** The items that wait for the bank, in any run. */
export function pendingItems({ store }: Context): Query<'run_items'> {
  return store
    .from('run_items')
    .where('run_id', 'in', store.from('payment_runs').select('id').where('due_minor', '>', 0))
    .where(
      sql<SqlBool>`not exists (select 1 from payments where payments.bill_id = run_items.bill_id and payments.run_id = run_items.run_id)`,
    )
    .where(
      sql<SqlBool>`not exists (select 1 from payments where payments.claim_id = run_items.claim_id and payments.run_id = run_items.run_id)`,
    );
}

/** Of a bill or a claim that no run is paying. */
export function isInNoRun(context: Context, column: 'bill_id' | 'claim_id'): Expression<SqlBool> {
  return sql`id not in ${pendingItems(context).select(column).where(column, 'is not', null)}`;
}

export function pendingItemOf(
  context: Context,
  column: 'bill_id' | 'claim_id',
  id: number,
): Promise<Row<'run_items'> | undefined> {
  return pendingItems(context).selectAll().where(column, '=', id).executeTakeFirst();
}

export async function refuseInRun(context: Context, column: 'bill_id' | 'claim_id', id: number): Promise<void> {
  const item = await pendingItemOf(context, column, id);
  if (item) throw refused('in-run', runRuleText.inRun({ id: item.run_id }));
}

/** A payment that is deleted waits in its run again: the bank has the order, so it must not go into another. */
export async function addToPending({ store }: Context, runId: number, minor: Minor): Promise<void> {
  const run = await store.get('payment_runs', runId);
  if (!run.cancelled_on) await store.derive('payment_runs', run, { due_minor: run.due_minor + minor });
}

/** As the file names a transfer to the bank, which gives it back on its statement. */
export function transferId({ reference }: Pick<Row<'payment_runs'>, 'reference'>, transfer: number): string {
  return `${reference}-T${transfer}`;
}
