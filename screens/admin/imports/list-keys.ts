import { isImportKind } from '../../../src/domain/import-kinds.ts';
import { importScreenText as words } from '../../../src/i18n/admin/import-screens.ts';
import { endpointOf } from '../../../src/resources/core/resource.ts';
import { exportResource } from '../../kit/list/export.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ListContext } from '../../shell/route.ts';
import { importRoute } from './routes.ts';

/** The keys that every list gets, given its resource and its current filter. */
export function listKeys({ app, resource, filter }: ListContext): readonly Binding[] {
  const { noun } = resource;
  const exportKey = { keys: ['X'], label: words.export, run: () => exportResource(app, resource, filter) };
  if (!isImportKind(noun)) return [exportKey];
  return [
    {
      keys: ['I'],
      label: words.import,
      needs: endpointOf(resource, 'create'),
      run: () => app.navigate(importRoute(noun)),
    },
    exportKey,
  ];
}
