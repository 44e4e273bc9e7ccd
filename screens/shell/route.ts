import type { ComponentType } from 'react';
import { siteMap } from '../../src/api/site-map.ts';
import type { Values } from '../../src/resources/core/field.ts';
import type { Action, Resource, Stored } from '../../src/resources/core/resource.ts';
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
  /** Whether it opens for someone who is not signed in. Any other follows its parent or itself in the site map. */
  readonly isPublic?: boolean;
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
  /** Set where the form is opened over another, which takes the record and says nothing more. */
  onCreated?(record: Stored): void;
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
  /** More keys for a row of its list, and for its page. */
  rowKeys?(app: App, row: Row | undefined): readonly Binding[];
  /** Actions that need the whole record, and so are on its page alone. */
  pageActions?(record: Row): Promise<readonly Action<Row>[]>;
}

/** What a feature's `routes.ts` exports. */
export interface Area {
  readonly routes?: readonly Route[];
  readonly overrides?: readonly Override[];
}

/** All that the shell knows of the screens. */
export interface RouteMap {
  readonly routes: readonly Route[];
  readonly overrides: readonly Override[];
  readonly resources: readonly Resource[];
  formOf(resource: Resource): Promise<ComponentType<FormScreenProps>>;
  /** These stand in for any route, until there is a company and a user. */
  readonly firstRun: Route['load'];
  readonly login: Route['load'];
  /** Loads the dialog for a sign-in that has expired, which answers whether the user signed in again. */
  signInAgain(): Promise<(app: App) => Promise<boolean>>;
}

const permissions = new Map(Object.values(siteMap).map(({ route, permission }) => [route, permission]));

/** The web permission that opens it, or `signed-in`, or `public`. */
export function permissionOf({ isPublic, parent, paths }: Route): string {
  if (isPublic) return 'public';
  const permission = (parent ? [parent] : paths).map((path) => permissions.get(path)).find(Boolean);
  if (!permission) throw new Error(`The site map has no ${parent ?? paths[0]}`);
  return permission;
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
