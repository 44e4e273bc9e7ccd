import { sql } from 'kysely';
import { groupBy } from '../../../domain/group-by.ts';
import { sum } from '../../../domain/money.ts';
import type { Context } from '../../core/context.ts';
import { bit } from '../../db/columns.ts';
import type { Row } from '../../tables.ts';
import { entriesChanging, partsIn } from './audit-trail.ts';
import { columnsAgainst, partsAgainst } from './figures.ts';
import { type Findings, readParts } from './findings.ts';

type Match = Pick<Row<'statement_matches'>, 'line_id' | 'transaction_id'> & { readonly origin: unknown };

interface Matched {
  /** By line. A movement that another line has taken since is left out. */
  readonly matches: ReadonlyMap<number, readonly Match[]>;
  /** For each line that was ever matched, how many movements it was last given. */
  readonly counts: ReadonlyMap<number, number>;
}

async function replayMatches(context: Context): Promise<Matched> {
  const holders = new Map<unknown, Match>();
  const counts = new Map<number, number>();
  for await (const { record_id, changes } of entriesChanging(context, ['statement_lines'], ['statement_matches'])) {
    const [before = [], after = []] = (changes.statement_matches ?? []).map(partsIn);
    for (const { transaction_id } of [...before, ...after]) holders.delete(transaction_id);
    for (const { transaction_id, origin } of after)
      holders.set(transaction_id, { line_id: record_id, transaction_id: Number(transaction_id), origin });
    counts.set(record_id, after.length);
  }
  return { matches: groupBy(holders.values(), ({ line_id }) => line_id), counts };
}

/** Those of these movements that still exist, each with the version of its source. */
async function movementsOf({ store }: Context, matches: readonly Match[]) {
  const ids = matches.map(({ transaction_id }) => sql.lit(transaction_id));
  const version = sql<number>`coalesce((select version from revenues where id = revenue_id),
    (select version from payments where id = payment_id), (select version from transfers where id = transfer_id))`;
  const all = store.from('transactions').select(['id', 'account_id', 'amount_minor', version.as('version')]);
  const rows = ids.length === 0 ? [] : await all.where('id', 'in', ids).execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** By line, the one that it is paired with, if that one says that they cancel out. */
async function partnersOf(
  context: Context,
  lines: readonly Row<'statement_lines'>[],
): Promise<Map<number, Row<'statement_lines'>>> {
  const reversing = await readParts(context, 'statement_reversals', 'line_id', lines);
  const undone = await readParts(context, 'statement_reversals', 'undone_id', lines);
  const partners = new Map<number, Row<'statement_lines'>>();
  for (const { id } of lines) {
    const partnerId = reversing(id)[0]?.undone_id ?? undone(id)[0]?.line_id;
    const partner = partnerId === undefined ? undefined : await context.store.get('statement_lines', partnerId);
    if (partner?.cancelled) partners.set(id, partner);
  }
  return partners;
}

/**
 * Each bank line has the movements that it was last given, less those that were deleted. They added up to it then, and
 * so they still do unless one was edited. Two lines that cancel out both say so, and have none.
 */
export async function checkMatches(context: Context, findings: Findings): Promise<void> {
  const { matches, counts } = await replayMatches(context);
  await findings.compare('statement_lines', async (lines) => {
    const stored = await readParts(context, 'statement_matches', 'line_id', lines);
    const movements = await movementsOf(
      context,
      lines.flatMap(({ id }) => matches.get(id) ?? []),
    );
    const cancelledPartners = await partnersOf(context, lines);
    return (line) => {
      const partner = cancelledPartners.get(line.id);
      const cancelsOut = partner?.account_id === line.account_id && partner.amount_minor === -line.amount_minor;
      const expected = (matches.get(line.id) ?? []).filter(({ transaction_id }) => movements.has(transaction_id));
      const unedited = expected
        .flatMap(({ transaction_id }) => movements.get(transaction_id) ?? [])
        .filter(({ version }) => version === 1);
      const [first] = unedited;
      const isAsMatched = unedited.length === counts.get(line.id) && first !== undefined;
      return [
        ...partsAgainst('statement_matches', stored(line.id), expected),
        ...columnsAgainst(line, {
          was_matched: bit(counts.has(line.id)),
          cancelled: bit(cancelsOut && expected.length === 0),
          account_id: first?.account_id,
          amount_minor: isAsMatched ? sum(unedited.map(({ amount_minor }) => amount_minor)) : undefined,
        }),
      ];
    };
  });
}
