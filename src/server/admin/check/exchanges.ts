import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import { standingOf } from '../../books/platform/standing.ts';
import { inBatches } from '../../core/batches.ts';
import type { Context } from '../../core/context.ts';
import { digestOf } from '../../files/sent-copies.ts';
import type { Row } from '../../tables.ts';
import type { Figures } from './figures.ts';
import { against } from './figures.ts';
import { type Findings, readParts } from './findings.ts';

type Exchange = Row<'exchanges'>;

/** Each can be as large as an upload. */
const FILES_AT_ONCE = 20;

function standingFigures(row: Row<'invoices' | 'credit_notes'>, own: readonly Exchange[]): Figures {
  const expected = standingOf(own);
  return [
    ...against('platform_status', row.platform_status, expected.platform_status),
    ...against('platform_reason', row.platform_reason, expected.platform_reason),
  ];
}

/** Whether a document is followed, which it must be once it has an exchange. */
function followedFigures({ to_report }: Row<'invoices' | 'bills'>, own: readonly Exchange[]): Figures {
  return against('to_report', to_report, own.length === 0 ? null : (to_report ?? 1));
}

/** A document stands where its exchanges say, and what was exchanged is still what it was, byte for byte. */
export async function checkExchanges(context: Context, findings: Findings): Promise<void> {
  const { store } = context;
  const followed = (table: 'invoices' | 'credit_notes' | 'bills', owner: 'invoice_id' | 'credit_note_id' | 'bill_id') =>
    sql<SqlBool>`(id in (select ${sql.ref(owner)} from exchanges)
      ${table === 'credit_notes' ? sql`` : sql`or to_report is not null`}
      ${table === 'bills' ? sql`` : sql`or platform_status <> '' or platform_reason is not null`})`;
  for (const rows of inBatches(
    await store.from('invoices').selectAll().where(followed('invoices', 'invoice_id')).execute(),
  )) {
    const exchanges = await readParts(context, 'exchanges', 'invoice_id', rows);
    for (const row of rows) {
      const own = exchanges(row.id).filter(({ credit_note_id }) => credit_note_id === null);
      await findings.compareOne('invoices', row, () => [...standingFigures(row, own), ...followedFigures(row, own)]);
    }
  }
  for (const row of await store
    .from('credit_notes')
    .selectAll()
    .where(followed('credit_notes', 'credit_note_id'))
    .execute())
    await findings.compareOne('credit_notes', row, async () =>
      standingFigures(row, await store.parts('exchanges', 'credit_note_id', row.id)),
    );
  for (const row of await store.from('bills').selectAll().where(followed('bills', 'bill_id')).execute())
    await findings.compareOne('bills', row, async () =>
      followedFigures(row, await store.parts('exchanges', 'bill_id', row.id)),
    );

  for (const some of inBatches(await store.from('exchange_files').select('id').execute(), FILES_AT_ONCE)) {
    const files = store
      .from('exchange_files')
      .selectAll()
      .where(
        'id',
        'in',
        some.map(({ id }) => id),
      );
    for (const { exchange_id, bytes, sha256 } of await files.execute())
      await findings.compareOne('exchanges', await store.get('exchanges', exchange_id), () =>
        against('sha256(exchange_files)', digestOf(bytes), sha256),
      );
  }
}
