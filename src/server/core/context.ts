import type { SelectQueryBuilder } from 'kysely';
import { SUPERADMIN } from '../../api/core/endpoint.ts';
import type { Notice } from '../../api/core/shapes.ts';
import type { EndpointName } from '../../api/index.ts';
import type { PermissionName } from '../../api/permissions.ts';
import type { Day } from '../../domain/calendar.ts';
import type { Text, Translate } from '../../i18n/text.ts';
import type { Database, Transaction } from '../db/database.ts';
import { fixedQuery } from '../db/fixed-query.ts';
import type { ServerOptions } from '../options.ts';
import type { Row, Tables } from '../tables.ts';
import type { WorkerPool } from './aside.ts';
import { todayIn } from './clock.ts';
import { isGranted } from './grants.ts';
import type { Letters } from './letter.ts';
import { Store } from './store.ts';

export type Log = Readonly<Record<'info' | 'warn' | 'error', (fields: object, message: string) => void>>;

export interface Installation {
  readonly database: Database;
  readonly options: ServerOptions;
  readonly letters: Letters;
  /** Only a server has them. */
  readonly workers?: WorkerPool;
  /** Only a server has one. */
  readonly log?: Log;
  /** Aborted when a server is told to stop: what waits for an outside service then gives up. */
  readonly stopping?: AbortSignal;
}

/** A user, with the name of their role. */
export type Actor = Row<'users'> & { readonly role_name: string; readonly role_enabled: number };

/** What a request carries from one of its transactions to the next. */
export interface Exchange {
  readonly options: ServerOptions;
  readonly t: Translate;
  readonly notices: Notice[];
}

/** One transaction, on behalf of one user of one company. */
export interface Context {
  readonly store: Store;
  readonly user: Actor;
  readonly company: Row<'companies'>;
  readonly today: Day;
  /** In the language of the request. */
  readonly t: Translate;
  readonly options: ServerOptions;
  readonly isSuperadmin: boolean;
  /** Whether the user may make a call, or holds a named permission. */
  may(permission: EndpointName | PermissionName): Promise<boolean>;
  /** Adds a warning, or word that nothing changed, to the answer. */
  notify(code: string, message: Text): void;
}

export function findActors({ db }: Pick<Transaction, 'db'>): SelectQueryBuilder<Tables, 'users' | 'roles', Actor> {
  return db
    .selectFrom('users')
    .innerJoin('roles', 'roles.id', 'users.role_id')
    .selectAll('users')
    .select(['roles.name as role_name', 'roles.enabled as role_enabled']);
}

const readCompany = fixedQuery((db, id: number) => db.selectFrom('companies').selectAll().where('id', '=', id));

/**
 * A company's writes take turns. SQLite has one writer anyway; on PostgreSQL this lock on the company's row covers
 * every row that a rule reads, so no handler can forget one and no two can deadlock.
 */
export async function contextFor(
  transaction: Transaction,
  exchange: Exchange,
  user: Actor,
  companyId = user.company_id,
): Promise<Context> {
  const { options, t, notices } = exchange;
  const company = transaction.lockCompany
    ? await transaction.lockCompany(companyId)
    : (await readCompany(transaction, companyId))[0];
  if (!company) throw new Error(`There is no company ${companyId}`);
  const answers = new Map<string, Promise<boolean>>();
  return {
    store: new Store(transaction, { companyId, username: user.username, lockedMonth: company.locked_month }),
    user,
    company,
    today: options.today ?? todayIn(company.timezone),
    t,
    options,
    isSuperadmin: user.role_name === SUPERADMIN,
    may: (permission) => {
      const answer = answers.get(permission) ?? isGranted(transaction, user, permission);
      answers.set(permission, answer);
      return answer;
    },
    notify: (code, message) => void notices.push({ code, message: t(message) }),
  };
}
