import { useEffect } from 'react';
import { keyOf, type Resource, type Stored } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { useTitle } from '../../shell/use-screen.ts';
import { copyKeys } from './copy-keys.ts';
import { linkKeys } from './links.ts';

/** For a record's own screen: names it, puts it among the recent ones, and answers the keys that any record has. */
export function useRecord(resource: Resource, row: Stored): { links: Binding[]; copies: Binding[] } {
  const app = useApp();
  const { habits } = app;
  const [{ noun }, name, route] = [resource, resource.nameOf(row), `${resource.route}/${keyOf(row)}/view`];
  useTitle(name);
  useEffect(() => habits.visit({ route, noun, name }), [habits, route, noun, name]);
  const context = { app, resource, row, rows: [row] };
  return { links: linkKeys(context), copies: copyKeys(context) };
}
