import { ACCOUNTANT, defaultRoles, SUPERADMIN } from '../../../api/core/endpoint.ts';
import { roleTitle } from '../../../api/role-title.ts';
import { fold } from '../../../domain/plain-text.ts';
import { roleDescriptions } from '../../../i18n/admin/starting-data.ts';
import type { Context } from '../../core/context.ts';
import { find, type Lookup } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';

/**
 * These names carry rights: a superadmin is known by the name of their role, and an upgrade grants its new calls to
 * the default roles by name. The last three are the kinds of contact.
 */
const builtInNames = [SUPERADMIN, ...defaultRoles, ACCOUNTANT, 'ROLE_CUSTOMER', 'ROLE_SUPPLIER', 'ROLE_VENDOR'];

function bare(name: string): string {
  return fold(name)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^role/, '');
}

/** The built-in role that a name stands for, whatever its case and with or without its prefix. */
export function builtInName(typed: string): string | undefined {
  return builtInNames.find((name) => bare(name) === bare(typed));
}

/** The built-in role with this title, in either language and either gender. */
function titledRole(typed: string): string | undefined {
  const word = bare(typed)
    .replace(/^experte?/, '')
    .replace(/trice$/, 'teur');
  return Object.entries(roleDescriptions).find(([, { en, fr }]) =>
    [en, fr, `${fr}e`, fr.replace(/ .*/, '')].some((title) => bare(title) === word),
  )?.[0];
}

/** The name to look a role up by. A title stands for its built-in role, unless the company has a role of that name. */
export async function roleKey({ store }: Context, typed: string): Promise<string> {
  const builtIn = builtInName(typed);
  const titled = titledRole(typed);
  if (builtIn || !titled) return builtIn ?? typed;
  return (await store.rows('roles', {})).some(({ name }) => fold(name) === fold(typed)) ? typed : titled;
}

/** For a field that gives someone a role. A miss names the choices by their titles, which `roleKey` takes too. */
export const roleChoices: Lookup<'roles'> = {
  offers: (all) => all.where('enabled', '=', 1).where('name', '!=', SUPERADMIN),
  titleOf: roleTitle,
};

export async function findRole(context: Context, key: string, field?: string): Promise<Row<'roles'>> {
  return find(context, 'roles', await roleKey(context, key), { field });
}
