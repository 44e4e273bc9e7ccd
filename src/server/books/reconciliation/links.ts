import { type Expression, type SqlBool, sql } from 'kysely';
import { type Minor, sum } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import type { Row } from '../../tables.ts';

export type Line = Row<'statement_lines'>;
export type Link = Row<'transactions'> & Pick<Row<'statement_matches'>, 'origin'>;

/**
 * Being matched is worked out and never stored: a line is matched while the movements linked to it, in its own account,
 * add up to it. So it opens again by itself when one of them is changed, moved or deleted. One that cancels out has none.
 */
export function isMatched(wanted: boolean): Expression<SqlBool> {
  return sql`statement_lines.amount_minor * (1 - statement_lines.cancelled) ${sql.raw(wanted ? '=' : '<>')} coalesce((
    select sum(linked.amount_minor) from statement_matches
    join transactions linked on linked.id = statement_matches.transaction_id
    where statement_matches.line_id = statement_lines.id and linked.account_id = statement_lines.account_id), 0)`;
}

export function linksOf({ store }: Context, line: Line): Promise<Link[]> {
  return store
    .from('statement_matches')
    .innerJoin('transactions', 'transactions.id', 'statement_matches.transaction_id')
    .selectAll('transactions')
    .select('origin')
    .where('line_id', '=', line.id)
    .where('transactions.account_id', '=', line.account_id)
    .orderBy('transactions.id')
    .execute();
}

/** The part of a line that its movements do not explain. */
export function unmatchedMinor(line: Line, links: readonly Pick<Link, 'amount_minor'>[]): Minor {
  return line.cancelled ? 0 : line.amount_minor - sum(links.map(({ amount_minor }) => amount_minor));
}

/** The transactions of an account that none of its lines stands for. */
export function freeTransactions({ store }: Context, accountId: number): Query<'transactions'> {
  return store
    .from('transactions')
    .where('transactions.account_id', '=', accountId)
    .where(sql<SqlBool>`not exists (
      select 1 from statement_matches join statement_lines holder on holder.id = statement_matches.line_id
      where statement_matches.transaction_id = transactions.id and holder.account_id = transactions.account_id)`);
}

/** The line that this one undoes, or that undoes it. */
export async function partnerOf({ store }: Context, { id }: Line): Promise<Line | undefined> {
  const [asReversal] = await store.parts('statement_reversals', 'line_id', id);
  const [asUndone] = asReversal ? [] : await store.parts('statement_reversals', 'undone_id', id);
  const partnerId = asReversal?.undone_id ?? asUndone?.line_id;
  return partnerId === undefined ? undefined : store.get('statement_lines', partnerId);
}
