import type { Permission } from '../../../api/areas/people/permissions.ts';
import type { Parsed } from '../../../api/index.ts';
import type { Context } from '../../core/context.ts';
import { type RecordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
import { storedKey } from './finding.ts';
import type { Kind } from './kinds.ts';
import { untranslated, type Worded } from './wording.ts';

export function presentPermission(row: Row<'permissions'>): Permission {
  const { uid, name, description, route } = row;
  return { ...stampsOf(row), uid, name, description, route, status: row.enabled };
}

export async function permissionColumns(
  { t }: Context,
  fields: Partial<Parsed<'permissions.create'>>,
  row: Worded | undefined,
): Promise<Changes<'permissions'>> {
  return { ...(await untranslated(fields, row, t)), route: fields.route, enabled: bit(fields.status) };
}

/** The same handlers, which also take a translated name for an id. */
export function byTranslatedName<Fields, Shown>(
  kind: Kind,
  handlers: RecordHandlers<Fields, Shown>,
): RecordHandlers<Fields, Shown> {
  return {
    create: handlers.create,
    get: async (context, { id }) => handlers.get(context, { id: await storedKey(context, kind, id) }),
    update: async (context, input) =>
      handlers.update(context, { ...input, id: await storedKey(context, kind, input.id) }),
    delete: async (context, { id }) => handlers.delete(context, { id: await storedKey(context, kind, id) }),
  };
}
