import { pageText } from '../../../src/i18n/console/pages.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { endpointOf, keyOf, type Stored } from '../../../src/resources/core/resource.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ListContext } from '../../shell/route.ts';
import { choose } from '../dialogs.tsx';
import { fetchRecord, resourceNamed, routeOfKey } from '../list/records.ts';
import { fit, widthOf } from '../text-layout.ts';

type Context = Pick<ListContext, 'app' | 'resource' | 'row'>;

async function follow({ app, resource }: Context, row: Stored): Promise<void> {
  const links = resource.links?.(await fetchRecord(app, resource, keyOf(row))) ?? [];
  const open = links.flatMap(({ noun, option, label, route: own }) => {
    const target = resourceNamed(app, noun);
    const route = own ?? (target && routeOfKey(app, target, option.value));
    return target && route && app.canOpen(route)
      ? { kind: app.t(label ?? target.labels.one), name: option.label, route }
      : [];
  });
  if (open.length === 0) return app.toast(pageText.noLinks, 'info');
  const kindWidth = Math.max(...open.map(({ kind }) => widthOf(kind)));
  const items = open.map(({ kind, name, route }) => ({ label: `${fit(kind, kindWidth)}  ${name}`, value: route }));
  const route = await choose(app, pageText.links, items, undefined, true);
  if (route) await app.navigate(route);
}

/** Lists the records that this one names, and goes to one of them. */
export function linkKeys(context: Context): Binding[] {
  const { resource, row } = context;
  if (!resource.links) return [];
  const [needs, unavailable] = [endpointOf(resource, 'get'), row ? undefined : consoleText.noRows];
  return [
    {
      keys: ['L'],
      label: pageText.links,
      brief: pageText.linksBrief,
      needs,
      unavailable,
      run: () => row && follow(context, row),
    },
  ];
}
