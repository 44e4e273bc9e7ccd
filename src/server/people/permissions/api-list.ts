import type { ApiPermission } from '../../../api/areas/people/api-permissions.ts';
import type { Parsed } from '../../../api/index.ts';
import { peopleRuleText } from '../../../i18n/people/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { whereGiven } from '../../core/listing.ts';
import { checkUnique, recordHandlers } from '../../core/records.ts';
import type { Changes, Row } from '../../tables.ts';
import { listSwitches } from '../roles/switches.ts';
import { addMissingPermissions } from './catalogue.ts';
import { listPermissions } from './listing.ts';
import { byTranslatedName, permissionColumns, presentPermission } from './record.ts';
import { translated } from './wording.ts';

async function present({ t }: Context, row: Row<'api_permissions'>): Promise<ApiPermission> {
  return { ...presentPermission(await translated(row, t)), method: row.method };
}

async function columns(
  context: Context,
  fields: Partial<Parsed<'apiPermissions.create'>>,
  row: Row<'api_permissions'> | undefined,
): Promise<Changes<'api_permissions'>> {
  const method = fields.method ?? row?.method;
  const sameMethod = whereGiven(context.store.from('api_permissions'), { method });
  await checkUnique(sameMethod, ['route', 'route'], fields.route ?? row?.route, row);
  return { ...(await permissionColumns(context, fields, row)), method };
}

export const handlers: Handlers<'apiPermissions'> = {
  ...byTranslatedName('api_permissions', recordHandlers({ table: 'api_permissions', columns, present })),
  list: (context, input) =>
    listPermissions(context, 'api_permissions', input, (row) => ({
      ...presentPermission(row),
      method: row.method ?? '',
    })),
  options: (context, input) => listSwitches(context, 'api_permissions', input),
  generate: async (context) => {
    const added = await addMissingPermissions(context.store.transaction);
    if (added === 0) context.notify('unchanged', peopleRuleText.nothingMissing);
    return { added };
  },
};
