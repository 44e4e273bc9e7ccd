import { type SqlBool, sql } from 'kysely';
import { draftNumber } from '../../../domain/documents/numbering.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { bookkeeping } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import type { AnyRow } from '../../db/rows.ts';
import type { PartTable, RecordTable, Row } from '../../tables.ts';
import { type Entry, entriesOn, partsIn } from './audit-trail.ts';
import { columnsAgainst, type Figures, partsAgainst } from './figures.ts';
import { type Findings, readParts } from './findings.ts';

interface Typed<Column extends string = string> {
  /** What `store.derive` writes, which leaves no line in the audit log. The other checks work these out. */
  readonly derived?: readonly Column[];
  /** For a table that is mostly not about the books: the only columns to compare. */
  readonly only?: readonly Column[];
  /** The parts that are logged with the record, and the column by which they name it. */
  readonly parts?: readonly (readonly [table: PartTable, owner: string])[];
}

const typedTables: { readonly [T in RecordTable]?: Typed<keyof Row<T> & string> } = {
  companies: {
    only: ['timezone', 'year_start', 'year_end', 'number_at', 'due_days', 'supply', 'vat_basis', 'vat_on_debits'],
  },
  users: { only: ['role_id', 'language_id'] },
  series: { derived: ['next_number'] },
  holidays: {},
  month_locks: {},
  currencies: {},
  taxes: {},
  categories: {},
  payment_methods: {},
  accounts: { derived: ['balance_minor'] },
  contacts: {},
  items: {},
  agreements: { derived: ['subtotal_minor', 'total_minor'], parts: [['attachments', 'agreement_id']] },
  services: {},
  timesheets: { derived: ['invoiced'], parts: [['timesheet_entries', 'timesheet_id']] },
  invoices: {
    derived: [
      'exchange_rate',
      'subtotal_minor',
      'tax_minor',
      'discount_minor',
      'total_minor',
      'home_total_minor',
      'stage',
      'paid_minor',
      'credited_minor',
      'written_off_minor',
      'due_minor',
      'overpaid_minor',
      'settled_on',
    ],
    parts: [
      ['invoice_lines', 'invoice_id'],
      ['attachments', 'invoice_id'],
    ],
  },
  credit_notes: {},
  write_offs: {},
  revenues: {},
  payments: {},
  transfers: {},
};

/** The value that each field was last given. A new record's entry leaves out what was blank. */
function lastValues(table: RecordTable, row: AnyRow, entries: readonly Entry[]): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const { changes } of entries) {
    for (const field in changes) values[field] = changes[field]?.[1];
    // Becoming the default currency sets the rate twice, and the second may look like no change.
    if (table === 'currencies' && changes.is_default?.[1] === 1) values.rate = '1';
  }
  if (table === 'invoices' && values.number === 'DRAFT-') values.number = draftNumber(row.id);
  return values;
}

function typedColumns(
  row: AnyRow,
  values: Record<string, unknown>,
  isWhole: boolean,
  { derived = [], only }: Typed,
): Figures {
  const expected: Record<string, unknown> = {};
  for (const column of only ?? Object.keys(row)) {
    const value = column in values || !isWhole ? values[column] : null;
    const isBlankThroughout = (value ?? '') === '' && (row[column] ?? '') === '';
    if (value !== row[column] && !isBlankThroughout && !derived.includes(column) && !bookkeeping.has(column))
      expected[column] = value;
  }
  return columnsAgainst(row, expected);
}

async function compareTyped(context: Context, findings: Findings, table: RecordTable, typed: Typed): Promise<void> {
  await findings.compare(table, async (rows) => {
    const ids = rows.map(({ id }) => id);
    const logged = groupBy(await entriesOn(context, table, ids), ({ record_id }) => record_id);
    const known = rows.filter(({ id }) => logged.has(id));
    const parts = await Promise.all(
      (typed.parts ?? []).map(
        async ([part, owner]) => [part, await readParts(context, part, owner as 'id', known)] as const,
      ),
    );
    return (row) => {
      const entries = logged.get(row.id);
      if (!entries) return [];
      const isWhole = entries[0].action === 'create';
      const values = lastValues(table, row, entries);
      return [
        ...typedColumns(row, values, isWhole, typed),
        ...parts.flatMap(([part, partsOf]) =>
          part in values || isWhole ? partsAgainst<object>(part, partsOf(row.id), partsIn(values[part])) : [],
        ),
      ];
    };
  });
}

/** An agreement takes its services with it, and only its own deletion is logged. */
async function wentWithAgreement(context: Context, serviceId: number): Promise<boolean> {
  const [created] = await entriesOn(context, 'services', [serviceId]);
  const id = created?.changes.agreement_id?.[1];
  return typeof id === 'number' && (await context.store.rows('agreements', { id })).length === 0;
}

async function findLost(context: Context, findings: Findings, table: RecordTable): Promise<void> {
  const { store, company } = context;
  const gone = await store
    .from('audit_log')
    .select(['record_id', sql<string>`max(label)`.as('label')])
    .where('table_name', '=', table)
    .where(
      sql<SqlBool>`not exists (select 1 from ${sql.table(table)} kept where kept.id = record_id and kept.company_id = ${company.id})`,
    )
    .groupBy('record_id')
    .having(sql<SqlBool>`sum(case when action = 'delete' then 1 else 0 end) = 0`)
    .orderBy('record_id')
    .execute();
  for (const { record_id, label } of gone) {
    if (table !== 'services' || !(await wentWithAgreement(context, record_id))) findings.lost(table, record_id, label);
  }
}

/**
 * What a person typed follows from nothing else, but the audit log holds its last value. A record that the log has
 * never seen, such as a tax that came with the company, is passed over.
 */
export async function checkTypedValues(context: Context, findings: Findings): Promise<void> {
  for (const [table, typed] of Object.entries(typedTables) as [RecordTable, Typed][]) {
    await compareTyped(context, findings, table, typed);
    if (table !== 'companies') await findLost(context, findings, table);
  }
  await findLost(context, findings, 'statement_lines');
}
