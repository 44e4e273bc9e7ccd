import type { Insertable, Selectable } from 'kysely';
import { fold } from '../domain/plain-text.ts';
import { type Text, verbatim } from '../i18n/text.ts';
import * as companies from './admin/companies/tables.ts';
import * as imports from './admin/imports/tables.ts';
import * as recovery from './admin/recovery/tables.ts';
import * as users from './admin/users/tables.ts';
import * as accounts from './bank/accounts/tables.ts';
import * as transactions from './bank/transactions/tables.ts';
import * as transfers from './bank/transfers/tables.ts';
import * as month from './books/month/tables.ts';
import * as plans from './books/plans/tables.ts';
import * as platform from './books/platform/tables.ts';
import * as reconciliation from './books/reconciliation/tables.ts';
import * as core from './core/tables.ts';
import type { Part, RecordRules, Reference, Stamped, TableRules } from './db/columns.ts';
import * as files from './files/tables.ts';
import * as mailbox from './mail/mailbox/tables.ts';
import * as mailQueue from './mail/queue/tables.ts';
import * as mailSettings from './mail/settings/tables.ts';
import * as mailTemplates from './mail/templates/tables.ts';
import * as languages from './people/languages/tables.ts';
import * as permissions from './people/permissions/tables.ts';
import * as roles from './people/roles/tables.ts';
import * as session from './people/session/tables.ts';
import * as bills from './purchases/bills/tables.ts';
import * as claims from './purchases/claims/tables.ts';
import * as payments from './purchases/payments/tables.ts';
import * as runs from './purchases/runs/tables.ts';
import * as contacts from './reference/contacts/tables.ts';
import * as items from './reference/items/tables.ts';
import * as reference from './reference/tables.ts';
import * as corrections from './sales/corrections/tables.ts';
import * as credit from './sales/credit/tables.ts';
import * as creditNotes from './sales/credit-notes/tables.ts';
import * as invoices from './sales/invoices/tables.ts';
import * as revenues from './sales/revenues/tables.ts';
import * as absences from './work/absences/tables.ts';
import * as agreements from './work/agreements/tables.ts';
import * as billings from './work/billings/tables.ts';
import * as timesheets from './work/timesheets/tables.ts';

/**
 * Each feature's `tables.ts` exports its tables under their own names. Every command loads them all, so they import
 * nothing heavy. A refusal names what uses a record in the order of these files.
 */
const declared = {
  ...core,
  ...companies,
  ...languages,
  ...permissions,
  ...roles,
  ...users,
  ...session,
  ...recovery,
  ...reference,
  ...month,
  ...accounts,
  ...contacts,
  ...agreements,
  ...timesheets,
  ...absences,
  ...invoices,
  ...billings,
  ...creditNotes,
  ...corrections,
  ...revenues,
  ...credit,
  ...payments,
  ...claims,
  ...bills,
  ...runs,
  ...transfers,
  ...transactions,
  ...items,
  ...reconciliation,
  ...platform,
  ...plans,
  ...imports,
  ...mailSettings,
  ...mailTemplates,
  ...mailQueue,
  ...mailbox,
  ...files,
};

export type Tables = { [T in keyof typeof declared]: NonNullable<(typeof declared)[T]['row']> };

type TablesOf<Kind> = { [T in keyof Tables]: Tables[T] extends Kind ? T : never }[keyof Tables];

/** Rows with a life of their own: a version, a search, a line in the audit log. */
export type RecordTable = TablesOf<Stamped>;
/** Rows that belong to a record, or to a log. */
export type PartTable = Exclude<TablesOf<Part>, RecordTable>;

export type Row<T extends keyof Tables> = Selectable<Tables[T]>;

/** What a handler gives to make a row. The write helper adds the rest. */
export type NewRow<T extends keyof Tables> = Omit<
  Insertable<Tables[T]>,
  'id' | 'uid' | 'company_id' | 'version' | 'created' | 'updated' | 'search'
>;

/** An undefined value keeps what is stored. */
export type Changes<T extends keyof Tables> = Partial<NewRow<T>>;

/** Every table's rules, for what holds of all tables alike. */
export const tableRules = declared as Readonly<Record<keyof Tables, TableRules>>;

export const allTables = Object.keys(declared) as readonly (keyof Tables)[];

export const recordTables = allTables.filter((table) => 'noun' in declared[table]) as readonly RecordTable[];

export function referencesOf(table: keyof Tables): [column: string, reference: Reference][] {
  return Object.entries(tableRules[table].references ?? {}) as [string, Reference][];
}

export function pluralOf(table: keyof Tables): Text {
  return tableRules[table].plural ?? verbatim(table);
}

export function rulesOf(table: RecordTable): RecordRules {
  return tableRules[table] as RecordRules;
}

export function isShared(table: keyof Tables): boolean {
  return tableRules[table].shared === true;
}

/** What a record is called. One whose label is blank, such as a user with no name yet, goes by its first name column. */
export function labelOf(table: RecordTable, row: object): string {
  const { label, names = [] } = rulesOf(table);
  const values = row as Readonly<Record<string, unknown>>;
  let joined = '';
  for (const column of label) if (values[column]) joined += `${joined && ' '}${values[column]}`;
  return joined || String(values[names[0] ?? 'id'] ?? '');
}

/** What its `search` column holds. */
export function searchOf(table: RecordTable, row: Readonly<Record<string, unknown>>): string {
  const { label, searched = [] } = rulesOf(table);
  return fold(
    [...label, ...searched]
      .map((column) => row[column])
      .filter(Boolean)
      .join(' '),
  );
}
