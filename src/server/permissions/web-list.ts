import type { Permission } from '../../api/areas/permissions.ts';
import type { Parsed } from '../../api/index.ts';
import type { Context } from '../core/context.ts';
import type { Handlers } from '../core/handler.ts';
import { listPage, whereGiven } from '../core/listing.ts';
import { checkUnique, recordHandlers } from '../core/records.ts';
import { bit } from '../db/tables/columns.ts';
import type { Row } from '../db/tables/index.ts';
import { listSwitches } from '../roles/switches.ts';
import { permissionColumns, permissionSorts, presentPermission } from './record.ts';

async function present(_: Context, row: Row<'permissions'>): Promise<Permission> {
  return presentPermission(row);
}

export const handlers: Handlers<'permissions'> = {
  ...recordHandlers({
    table: 'permissions',
    columns: async ({ store }, fields: Partial<Parsed<'permissions.create'>>, row) => {
      await checkUnique(store.from('permissions'), ['route', 'route'], fields.route, row);
      return permissionColumns(fields);
    },
    present,
  }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'permissions',
      query: whereGiven(context.store.from('permissions'), { enabled: bit(input.status) }),
      sorts: permissionSorts,
      order: ['id', 'asc'],
      present,
    }),
  options: (context, input) => listSwitches(context, 'permissions', input),
};
