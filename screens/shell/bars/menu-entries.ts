import { menuGroups, type Place, siteMap } from '../../../src/api/site-map.ts';
import { otherNames } from '../../../src/i18n/console/menu.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { App } from '../app.ts';
import { matchRoute } from '../route.ts';

/** A place, or with no route something to do. */
export interface MenuEntry extends Partial<Place> {
  readonly label: Text;
  run(): Promise<void>;
}

/** One with no label is a single entry at the top level. */
export interface MenuGroup {
  readonly label?: Text;
  readonly entries: readonly MenuEntry[];
}

/** The entries that are both routed and permitted, and last the way out. */
export function menuOf(app: App): MenuGroup[] {
  if (!app.me) return [];
  const all: MenuEntry[] = [
    ...Object.values(siteMap)
      .filter(({ route }) => app.canOpen(route))
      .map((place) => ({ ...place, run: () => app.navigate(place.route) })),
    { menu: 'myAccount', label: consoleText.signOut, aliases: otherNames.signOut, run: app.signOut },
  ];
  return Object.entries(menuGroups)
    .map(([name, label]) => ({ label, entries: all.filter(({ menu }) => menu === name) }))
    .filter(({ entries }) => entries.length > 0);
}

export interface MenuPlace {
  readonly group: MenuGroup;
  readonly entry: MenuEntry;
}

/** The entry that a path belongs to. */
export function placeOf(app: App, menu: readonly MenuGroup[], path: string): MenuPlace | undefined {
  const { routes } = app.routeMap;
  const places = menu.flatMap((group) => group.entries.flatMap((entry) => (entry.route ? { group, entry } : [])));
  const route = matchRoute(routes, path)?.route;
  return (
    places.find(({ entry }) => entry.route === path) ??
    places.find(({ entry }) => entry.route === route?.parent) ??
    places.find(({ entry }) => entry.route && matchRoute(routes, entry.route)?.route === route)
  );
}
