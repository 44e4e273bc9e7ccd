import type { Page } from '../../../src/api/core/crud.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, type Resource, type Stored } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import type { Override } from '../../shell/route.ts';

export async function fetchPage(app: App, resource: Resource, input: Values): Promise<Page<Stored>> {
  return (await app.client.invoke(endpointOf(resource, 'list'), { ...resource.scope, ...input })) as Page<Stored>;
}

export function overrideOf(app: App, noun: string): Override | undefined {
  return app.routeMap.overrides.find((override) => override.noun === noun);
}

/** The record's own screen, where its area gives it one. */
export function routeOfRecord(app: App, { noun }: Pick<Resource, 'noun'>, row: Stored): string | undefined {
  return overrideOf(app, noun)?.open?.(row);
}
