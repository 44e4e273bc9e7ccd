import { randomUUID } from 'node:crypto';
import { ACCOUNTANT, type Access, splitRoute, writes } from '../../../api/core/endpoint.ts';
import { loadAllEndpoints } from '../../../api/index.ts';
import { namedPermissions } from '../../../api/permissions.ts';
import { siteMap, webPermissions } from '../../../api/site-map.ts';
import { nowSeconds } from '../../core/clock.ts';
import type { Transaction } from '../../db/database.ts';
import type { Row } from '../../tables.ts';
import { searchOf } from '../../tables.ts';
import { grantTables, type Kind, kinds, routeOf } from './kinds.ts';
import { storedWording } from './wording.ts';

interface Entry {
  readonly table: Kind;
  readonly access: Access;
  /** It is of use to someone who changes nothing of the company's. */
  readonly suitsReader: boolean;
  readonly columns: {
    readonly name: string;
    readonly description: string;
    readonly route: string;
    readonly method?: string;
  };
}

/** The areas that write only to a person's own mailbox and tokens. */
const PERSONAL = /^(messages|tokens)\./;

/** What this version can grant. Public calls and those that any user needs take no grant, so they are not listed. */
async function catalogue(): Promise<Entry[]> {
  const calls = [...(await loadAllEndpoints()), ...Object.entries(namedPermissions)]
    .filter(([, { access }]) => access !== 'public' && access !== 'signed-in')
    .map(([name, call]): Entry => {
      const { route, summary, access } = call;
      const { method, path } = splitRoute(route);
      const columns = { ...storedWording(summary), route: path, method };
      return { table: 'api_permissions', access, suitsReader: !writes(call) || PERSONAL.test(name), columns };
    });
  const screens = webPermissions().map(
    ({ permission: route, name, access }): Entry => ({
      table: 'permissions',
      access,
      suitsReader: route !== siteMap.myMonth.permission,
      columns: { ...storedWording(name), route },
    }),
  );
  return [...screens, ...calls];
}

/** What only a superadmin can use, whatever is granted: each as its method, if it has one, and its route. */
export async function reservedRoutes(): Promise<Set<string>> {
  const reserved = (await catalogue()).filter(({ access }) => access === 'superadmin');
  return new Set(reserved.map(({ columns }) => routeOf(columns)));
}

async function storedIds({ db }: Transaction): Promise<(entry: Entry) => number | undefined> {
  const screens = await db.selectFrom('permissions').select(['id', 'route']).execute();
  const calls = await db.selectFrom('api_permissions').select(['id', 'route', 'method']).execute();
  const ids = new Map([...screens, ...calls].map((row) => [routeOf(row), row.id]));
  return ({ columns }) => ids.get(routeOf(columns));
}

function isMeantFor(role: string, { access, suitsReader }: Entry): boolean {
  if (typeof access === 'string') return false;
  return role === ACCOUNTANT ? suitsReader && access.includes('ROLE_BILLER') : access.some((name) => name === role);
}

async function grant(
  { db }: Transaction,
  roles: readonly Row<'roles'>[],
  granted: readonly (readonly [Entry, number])[],
): Promise<void> {
  for (const role of roles) {
    for (const table of kinds) {
      const rows = granted
        .filter(([entry]) => entry.table === table && isMeantFor(role.name, entry))
        .map(([, id]) => ({ company_id: role.company_id, role_id: role.id, permission_id: id }));
      if (rows.length > 0) await db.insertInto(grantTables[table]).values(rows).execute();
    }
  }
}

/** Keeps every existing permission and grant as it is. Answers how many it added. */
export async function addMissingPermissions(transaction: Transaction): Promise<number> {
  const { db } = transaction;
  const idOf = await storedIds(transaction);
  const now = nowSeconds();
  const added: [Entry, number][] = [];
  for (const entry of (await catalogue()).filter((candidate) => idOf(candidate) === undefined)) {
    const { table, columns } = entry;
    const stamps = { uid: randomUUID(), version: 1, created: now, updated: now, search: searchOf(table, columns) };
    const { id } = await db
      .insertInto(table)
      .values({ ...columns, ...stamps })
      .returning('id')
      .executeTakeFirstOrThrow();
    added.push([entry, id]);
  }
  await grant(transaction, await db.selectFrom('roles').selectAll().execute(), added);
  return added.length;
}

/** Gives a new company's roles what the endpoint table and the site map name them for. */
export async function grantDefaults(transaction: Transaction, roles: readonly Row<'roles'>[]): Promise<void> {
  const idOf = await storedIds(transaction);
  const listed = (await catalogue()).flatMap((entry) => {
    const id = idOf(entry);
    return id === undefined ? [] : [[entry, id] as const];
  });
  await grant(transaction, roles, listed);
}
