import type { ApiPermission } from '../../api/areas/api-permissions.ts';
import type { Parsed } from '../../api/index.ts';
import { peopleRuleText } from '../../i18n/people-rules.ts';
import type { Context } from '../core/context.ts';
import type { Handlers } from '../core/handler.ts';
import { listPage, whereGiven } from '../core/listing.ts';
import { checkUnique, recordHandlers } from '../core/records.ts';
import { bit } from '../db/tables/columns.ts';
import type { Changes, Row } from '../db/tables/index.ts';
import { listSwitches } from '../roles/switches.ts';
import { addMissingPermissions } from './catalogue.ts';
import { permissionColumns, permissionSorts, presentPermission } from './record.ts';

async function present(_: Context, row: Row<'api_permissions'>): Promise<ApiPermission> {
  return { ...presentPermission(row), method: row.method };
}

async function columns(
  { store }: Context,
  fields: Partial<Parsed<'apiPermissions.create'>>,
  row: Row<'api_permissions'> | undefined,
): Promise<Changes<'api_permissions'>> {
  const method = fields.method ?? row?.method;
  const sameMethod = whereGiven(store.from('api_permissions'), { method });
  await checkUnique(sameMethod, ['route', 'route'], fields.route ?? row?.route, row);
  return { ...permissionColumns(fields), method };
}

export const handlers: Handlers<'apiPermissions'> = {
  ...recordHandlers({ table: 'api_permissions', columns, present }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'api_permissions',
      query: whereGiven(context.store.from('api_permissions'), { enabled: bit(input.status) }),
      sorts: { ...permissionSorts, method: 'method' },
      order: ['route', 'asc'],
      present,
    }),
  options: (context, input) => listSwitches(context, 'api_permissions', input),
  generate: async (context) => {
    const added = await addMissingPermissions(context.store.transaction);
    if (added === 0) context.notify('unchanged', peopleRuleText.nothingMissing);
    return { added };
  },
};
