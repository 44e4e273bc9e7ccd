import { menuGroups, type Place, siteMap } from '../../../src/api/site-map.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { App } from '../app.ts';
import { matchRoute } from '../route.ts';

/** One with no label is a single entry at the top level. */
export interface MenuGroup {
  readonly label?: Text;
  readonly entries: readonly Place[];
}

/** The entries that are both routed and permitted. */
export function menuOf(app: App): MenuGroup[] {
  const places = Object.values(siteMap).filter(({ route }) => app.canOpen(route));
  return Object.entries(menuGroups)
    .map(([name, label]) => ({ label, entries: places.filter(({ menu }) => menu === name) }))
    .filter(({ entries }) => entries.length > 0);
}

export interface MenuPlace {
  readonly group: MenuGroup;
  readonly entry: Place;
}

/** The entry that a path belongs to. */
export function placeOf(app: App, menu: readonly MenuGroup[], path: string): MenuPlace | undefined {
  const { routes } = app.routeMap;
  const places = menu.flatMap((owner) => owner.entries.map((entry) => ({ group: owner, entry })));
  const route = matchRoute(routes, path)?.route;
  return (
    places.find(({ entry }) => entry.route === path) ??
    places.find(({ entry }) => entry.route === route?.parent) ??
    places.find(({ entry }) => matchRoute(routes, entry.route)?.route === route)
  );
}
