import type { Page } from '../../../src/api/core/crud.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, keyOf, type Resource, type Stored } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import type { Override } from '../../shell/route.ts';

export async function fetchPage(app: App, resource: Resource, input: Values): Promise<Page<Stored>> {
  return (await app.client.invoke(endpointOf(resource, 'list'), { ...resource.scope, ...input })) as Page<Stored>;
}

export function overrideOf(app: App, noun: string): Override | undefined {
  return app.routeMap.overrides.find((override) => override.noun === noun);
}

export function resourceNamed(app: App, noun: string): Resource | undefined {
  return app.routeMap.resources.find((resource) => resource.noun === noun);
}

export async function fetchRecord<Row extends Stored>(
  { client }: Pick<App, 'client'>,
  resource: Resource<Row>,
  id: string | number | undefined,
): Promise<Row> {
  return (await client.invoke(endpointOf(resource, 'get'), { ...resource.scope, id })) as Row;
}

/** The record's own screen, where its area gives it one or it has a page. */
export function routeOfRecord(app: App, { noun, page, route }: Resource, row: Stored): string | undefined {
  return overrideOf(app, noun)?.open?.(row) ?? (page && `${route}/${keyOf(row)}/view`);
}

/** Where a record that is known by its key alone opens: on its own screen, or else in its form. */
export function routeOfKey(app: App, { route }: Resource, key: string | number): string | undefined {
  return ['view', 'update'].map((ending) => `${route}/${key}/${ending}`).find((address) => app.canOpen(address));
}
