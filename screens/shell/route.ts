import type { ComponentType } from 'react';
import type { Values } from '../../src/resources/core/field.ts';
import type { Resource, Stored } from '../../src/resources/core/resource.ts';
import type { App } from './app.ts';
import type { Binding } from './keys/key-table.ts';

export interface ScreenProps {
  /** The `{name}` parts of the path. */
  readonly params: Readonly<Record<string, string>>;
  readonly query: Readonly<Record<string, string>>;
  readonly state: unknown;
}

export type Screen = ComponentType<ScreenProps>;

export interface Route {
  /** Its spellings, such as `/income/invoice/{id}/view`. The first route that matches wins. */
  readonly paths: readonly string[];
  /** A web permission, or `signed-in`, or `public`. */
  readonly permission: string;
  /** The screen above it: where Esc goes when there is no history, and what the menu marks. */
  readonly parent?: string;
  load(): Promise<Screen>;
}

export interface FormScreenProps {
  readonly resource: Resource;
  readonly mode: 'create' | 'update' | 'duplicate';
  readonly id: string | undefined;
  /** What a new record starts with, from the route's query string. */
  readonly preset: Values;
}

export interface ListContext<Row extends Stored = Stored> {
  readonly app: App;
  readonly resource: Resource<Row>;
  /** What the list call is sent, less its page: scope, search, status, filters and sort. */
  readonly filter: Values;
  /** Under the cursor. */
  readonly row: Row | undefined;
  /** The marked rows, or else the one under the cursor. */
  readonly rows: readonly Row[];
}

/** What an area changes in the screens that a resource gets by itself. */
export interface Override<Row extends Stored = Stored> {
  readonly noun: string;
  form?(): Promise<ComponentType<FormScreenProps>>;
  /** The route that Enter opens. */
  open?(row: Row): string;
  /** More keys for its list. They win over the list's own. */
  keys?(context: ListContext<Row>): readonly Binding[];
}

/** What `screens/<area>/routes.ts` exports. */
export interface Area {
  readonly routes: readonly Route[];
  readonly overrides?: readonly Override[];
}

export interface Match {
  readonly route: Route;
  readonly params: ScreenProps['params'];
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function paramsOf(pattern: string, parts: readonly string[]): Match['params'] | undefined {
  const expected = pattern.split('/');
  if (expected.length !== parts.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, word] of expected.entries()) {
    const part = parts[index] ?? '';
    if (word.startsWith('{') && part !== '') params[word.slice(1, -1)] = decoded(part);
    else if (word !== part) return undefined;
  }
  return params;
}

export function matchRoute(routes: readonly Route[], address: string): Match | undefined {
  const parts = address.replace(/\?.*/s, '').split('/');
  for (const route of routes) {
    for (const pattern of route.paths) {
      const params = paramsOf(pattern, parts);
      if (params) return { route, params };
    }
  }
  return undefined;
}
