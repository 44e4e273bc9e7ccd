import type { Permission } from '../../../api/areas/people/permissions.ts';
import type { Parsed } from '../../../api/index.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { checkUnique, recordHandlers } from '../../core/records.ts';
import type { Row } from '../../tables.ts';
import { listSwitches } from '../roles/switches.ts';
import { listPermissions } from './listing.ts';
import { byTranslatedName, permissionColumns, presentPermission } from './record.ts';
import { translated } from './wording.ts';

async function present({ t }: Context, row: Row<'permissions'>): Promise<Permission> {
  return presentPermission(await translated(row, t));
}

export const handlers: Handlers<'permissions'> = {
  ...byTranslatedName(
    'permissions',
    recordHandlers({
      table: 'permissions',
      columns: async (context, fields: Partial<Parsed<'permissions.create'>>, row) => {
        await checkUnique(context.store.from('permissions'), ['route', 'route'], fields.route, row);
        return permissionColumns(context, fields, row);
      },
      present,
    }),
  ),
  list: (context, input) => listPermissions(context, 'permissions', input, presentPermission),
  options: (context, input) => listSwitches(context, 'permissions', input),
};
