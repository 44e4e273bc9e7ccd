import { defaultRoles, SUPERADMIN } from '../../../api/core/endpoint.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';

/**
 * These names carry rights: a superadmin is known by the name of their role, and an upgrade grants its new calls to
 * the default roles by name. The last three are the kinds of contact.
 */
const builtInNames = [SUPERADMIN, ...defaultRoles, 'ROLE_CUSTOMER', 'ROLE_SUPPLIER', 'ROLE_VENDOR'];

function bare(name: string): string {
  return fold(name)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^role/, '');
}

/** The built-in role that a name stands for, whatever its case and with or without its prefix. */
export function builtInName(typed: string): string | undefined {
  return builtInNames.find((name) => bare(name) === bare(typed));
}

export function findRole(context: Context, key: string, field?: string): Promise<Row<'roles'>> {
  return find(context, 'roles', builtInName(key) ?? key, { field });
}
