import type { Role, RoleRow } from '../../../api/areas/people/roles.ts';
import { SUPERADMIN } from '../../../api/core/endpoint.ts';
import type { Option } from '../../../api/core/shapes.ts';
import type { Parsed } from '../../../api/index.ts';
import { roleTitle } from '../../../api/role-title.ts';
import { limits } from '../../../domain/limits.ts';
import { fold } from '../../../domain/plain-text.ts';
import { duplicate, forbidden, refused } from '../../../domain/problem.ts';
import { validationText } from '../../../i18n/core/validation.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { caseless, listPage, whereGiven } from '../../core/listing.ts';
import { toOption } from '../../core/record-options.ts';
import { checkUnique, checkVersion, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import type { Row } from '../../tables.ts';
import type { Kind } from '../permissions/kinds.ts';
import { setGrants } from './grant.ts';
import { allPermissions, heldBy, isWithinReach, outOfReach } from './holdings.ts';
import { builtInName, findRole } from './names.ts';

type Fields = Partial<Parsed<'roles.create'>>;

async function presentRow(_: Context, row: Row<'roles'>): Promise<RoleRow> {
  return { ...stampsOf(row), uid: row.uid, name: row.name, description: row.description, status: row.enabled };
}

async function present(context: Context, row: Row<'roles'>): Promise<Role> {
  const uidsOf = async (kind: Kind): Promise<string[]> => {
    const held = await heldBy(context, kind, row.id);
    const all = await allPermissions(context, kind);
    return all.filter(({ id }) => held.has(id) || row.name === SUPERADMIN).map(({ uid }) => uid);
  };
  return {
    ...(await presentRow(context, row)),
    permissions: await uidsOf('permissions'),
    apipermissions: await uidsOf('api_permissions'),
  };
}

async function findToChange(context: Context, key: string): Promise<Row<'roles'>> {
  const role = await findRole(context, key);
  if (role.name === SUPERADMIN) throw forbidden(peopleRuleText.superadminRole);
  if (!(await isWithinReach(context, role))) throw outOfReach(role.name);
  return role;
}

function checkNotDefault({ name }: Row<'roles'>): void {
  if (builtInName(name)) throw refused('default-role', peopleRuleText.defaultRole({ name }));
}

async function checkName({ store }: Context, name: string, self?: Row<'roles'>): Promise<void> {
  if (builtInName(name)) {
    const reason = peopleRuleText.reservedName({ name });
    throw duplicate(validationText.field({ field: 'name', reason }), { name: reason });
  }
  await checkUnique(store.from('roles'), ['name', 'name'], name, self);
}

async function withGrants(context: Context, role: Row<'roles'>, fields: Fields): Promise<Role> {
  if (fields.permissions) await setGrants(context, role, 'permissions', fields.permissions);
  if (fields.apipermissions) await setGrants(context, role, 'api_permissions', fields.apipermissions);
  return present(context, role);
}

async function update(context: Context, input: Parsed<'roles.update'>): Promise<Role> {
  const { name, description, status } = input;
  const role = await findToChange(context, input.id);
  checkVersion(role, input.version);
  if (name !== undefined && name !== role.name) {
    checkNotDefault(role);
    await checkName(context, name, role);
  }
  if (status === false && role.id === context.user.role_id) throw refused('own-role', peopleRuleText.ownRole);
  return withGrants(
    context,
    await context.store.update('roles', role, { name, description, enabled: bit(status) }),
    input,
  );
}

async function options(context: Context, { query }: Parsed<'roles.options'>): Promise<Option[]> {
  const offered: Option[] = [];
  const words = fold(query ?? '').split(/\s+/);
  for (const role of await context.store.from('roles').selectAll().where('enabled', '=', 1).orderBy('id').execute()) {
    const known = `${role.search} ${fold(context.t(roleTitle(role.name)))}`;
    if (!words.every((word) => known.includes(word))) continue;
    if (await isWithinReach(context, role)) offered.push(toOption('roles', role));
  }
  return offered.slice(0, limits.options);
}

export const handlers: Handlers<'roles'> = {
  list: (context, input) =>
    listPage(context, input, {
      table: 'roles',
      query: whereGiven(context.store.from('roles'), { enabled: bit(input.status) }),
      sorts: { id: 'id', uid: 'uid', name: 'search', description: caseless('description'), status: 'enabled' },
      order: ['id', 'asc'],
      present: presentRow,
    }),
  get: async (context, { id }) => present(context, await findRole(context, id)),
  create: async (context, input) => {
    const { name, description, status } = input;
    await checkName(context, name);
    return withGrants(context, await context.store.insert('roles', { name, description, enabled: bit(status) }), input);
  },
  update,
  delete: async (context, { id }) => {
    const role = await findToChange(context, id);
    checkNotDefault(role);
    await context.store.remove('roles', role);
    return {};
  },
  options,
};
