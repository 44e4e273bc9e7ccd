import type { Engine, Transaction } from '../database.ts';

/** Statements that each end a line with a semicolon, in the shorthands of `spelling.ts`: for both engines, or for each. */
type Sql = string | Readonly<Record<Engine, string>>;

/** It meets the tables as they were in its own format, so it queries them by `sql` and never through a `Store`. */
type Code = (transaction: Transaction) => Promise<unknown>;

export interface Rebuild {
  readonly rebuilds: string;
  readonly changes: readonly string[];
}

interface Removal {
  readonly removes: readonly string[];
  readonly by: Sql | Code;
}

export type Step = Sql | Code | Rebuild | Removal;
export type Migration = string | readonly Step[];

/**
 * Changes a table in ways that SQLite's ALTER TABLE cannot, and keeps its rows, ids, indexes and keys. Each change is
 * a clause of PostgreSQL's ALTER TABLE:
 *
 *     add column DEFINITION       drop column NAME         alter column NAME set not null | drop not null
 *     add [constraint NAME] RULE  drop constraint NAME     alter column NAME set default VALUE | drop default
 *
 * `definition.ts` says what a constraint is called when its migration gave it no name.
 */
export function rebuildTable(table: string, changes: readonly string[]): Step {
  return { rebuilds: table, changes };
}

/**
 * A step that may delete rows of these tables, drop them or rename them. Any other step that does so is refused.
 * Nothing cascades while SQLite is migrated: delete the children first, and name their tables too.
 */
export function removing(tables: readonly string[], step: Sql | Code): Step {
  return { removes: tables, by: step };
}
