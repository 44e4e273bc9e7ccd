import type { Kysely } from 'kysely';
import { invalid } from '../../domain/problem.ts';
import { databaseText } from '../../i18n/core/database.ts';
import type { DatabaseLocation } from '../options.ts';
import type { Row, Tables } from '../tables.ts';

export type Engine = 'sqlite' | 'postgres';
export type Mode = 'read' | 'write';

export interface Transaction {
  readonly db: Kysely<Tables>;
  readonly engine: Engine;
  readonly mode: Mode;
  /** Runs a statement that is already text, in this engine's placeholders. */
  run<R>(sql: string, parameters?: readonly unknown[]): Promise<R[]>;
  /** As `run`, for a write whose answer nobody needs. Its failure may come from the next statement, or the commit. */
  send(sql: string, parameters: readonly unknown[]): Promise<void>;
  /** As `run`, for a read of one table. The rows are remembered until a statement may have changed that table. */
  recall<R>(table: string, sql: string, parameters: readonly unknown[]): Promise<readonly R[]>;
  /** Takes the company's turn to write, and answers its row. Only a write on PostgreSQL has it. */
  readonly lockCompany?: ((id: number) => Promise<Row<'companies'> | undefined>) | undefined;
}

/**
 * There is no handle to query with outside a transaction. A read sees one snapshot throughout. A failure that someone
 * can act on, such as a full disk, is thrown as a `Problem`.
 */
export interface Database {
  transaction<T>(mode: Mode, work: (transaction: Transaction) => Promise<T>): Promise<T>;
  /** Throws a `Problem` within seconds if the database does not answer. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** Ends an upgrade `from` an earlier format, in the same transaction and on today's tables. */
export type TopUp = (transaction: Transaction, from: number) => Promise<void>;

export async function openDatabase(location: DatabaseLocation, topUp: TopUp): Promise<Database> {
  if ('file' in location) return (await import('./sqlite.ts')).openSqlite(location.file, topUp);
  if (!/^postgres(ql)?:\/\//.test(location.url)) throw invalid(databaseText.unknownEngine);
  return (await import('./postgres.ts')).openPostgres(location.url, topUp);
}
