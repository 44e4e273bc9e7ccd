import type { Insertable, Selectable } from 'kysely';
import type { RecordRules, Use } from './db/columns.ts';
import { type BillingParts, type BillingRecords, billingRules, billingUses } from './db/tables/billing.ts';
import { type MailParts, type MailRecords, mailRules, mailUses } from './db/tables/mail.ts';
import { type MailboxParts, type MailboxRecords, mailboxRules, mailboxUses } from './db/tables/mailbox.ts';
import { type MoneyParts, type MoneyRecords, moneyRules, moneyUses } from './db/tables/money.ts';
import {
  type PeopleParts,
  type PeopleRecords,
  peopleRules,
  peopleUses,
  type SignInTables,
} from './db/tables/people.ts';
import { type ReferenceRecords, referenceRules, referenceUses } from './db/tables/reference.ts';
import {
  type StatementsParts,
  type StatementsRecords,
  statementsRules,
  statementsUses,
} from './db/tables/statements.ts';
import type { UpkeepParts } from './db/tables/upkeep.ts';

interface Records
  extends StatementsRecords,
    MailboxRecords,
    MailRecords,
    PeopleRecords,
    ReferenceRecords,
    BillingRecords,
    MoneyRecords {}
interface Parts extends StatementsParts, MailboxParts, MailParts, PeopleParts, BillingParts, MoneyParts, UpkeepParts {}
export interface Tables extends Records, Parts, SignInTables {}

/** Rows with a life of their own: a version, a search, a line in the audit log. */
export type RecordTable = keyof Records;
/** Rows that belong to a record, or to a log. */
export type PartTable = keyof Parts;

export type Row<T extends keyof Tables> = Selectable<Tables[T]>;

/** What a handler gives to make a row. The write helper adds the rest. */
export type NewRow<T extends keyof Tables> = Omit<
  Insertable<Tables[T]>,
  'id' | 'uid' | 'company_id' | 'version' | 'created' | 'updated' | 'search'
>;

/** An undefined value keeps what is stored. */
export type Changes<T extends keyof Tables> = Partial<NewRow<T>>;

export type RulesOf<Group> = { readonly [T in keyof Group]: RecordRules<keyof Group[T] & string> };

const recordRules: RulesOf<Records> = {
  ...peopleRules,
  ...referenceRules,
  ...billingRules,
  ...moneyRules,
  ...statementsRules,
  ...mailboxRules,
  ...mailRules,
};

export const uses: readonly Use[] = [
  ...peopleUses,
  ...referenceUses,
  ...billingUses,
  ...moneyUses,
  ...statementsUses,
  ...mailboxUses,
  ...mailUses,
];

export function rulesOf(table: RecordTable): RecordRules {
  return recordRules[table];
}

export function isShared(table: RecordTable | PartTable): boolean {
  return table in recordRules && rulesOf(table as RecordTable).shared === true;
}

/** What a record is called. One whose label is blank, such as a user with no name yet, goes by its first name column. */
export function labelOf(table: RecordTable, row: object): string {
  const { label, names = [] } = rulesOf(table);
  const values = row as Readonly<Record<string, unknown>>;
  return (
    label
      .map((column) => values[column])
      .filter(Boolean)
      .join(' ') || String(values[names[0] ?? 'id'] ?? '')
  );
}
