import { importScreenText as words } from '../../../src/i18n/admin/import-screens.ts';
import { endpointOf } from '../../../src/resources/core/resource.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ListContext } from '../../shell/route.ts';
import { exportResource } from './export.ts';

/** Every list exports what its filter shows. One that has an `/import` route under it leads there. */
export function fileKeys({ app, resource, filter }: ListContext): readonly Binding[] {
  const exportKey = { keys: ['X'], label: words.export, run: () => exportResource(app, resource, filter) };
  const importRoute = `${resource.route}/import`;
  if (!app.routeMap.routes.some(({ paths }) => paths.includes(importRoute))) return [exportKey];
  const needs = resource.fields.length > 0 ? endpointOf(resource, 'create') : 'imports.run';
  return [{ keys: ['I'], label: words.import, needs, run: () => app.navigate(importRoute) }, exportKey];
}
