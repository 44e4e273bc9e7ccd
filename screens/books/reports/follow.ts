import { reportScreenText } from '../../../src/i18n/books/report-screens.ts';
import type { Link } from '../../../src/resources/books/reports/view.ts';
import { loadAllResources } from '../../../src/resources/index.ts';
import { choose } from '../../kit/dialogs.tsx';
import { fetchPage } from '../../kit/list/records.ts';
import type { App } from '../../shell/app.ts';

async function isEmptyList(app: App, { route }: Link): Promise<boolean> {
  const [path, query] = route.split('?');
  const resource = (await loadAllResources()).find((candidate) => candidate.route === path);
  const filters = Object.fromEntries(new URLSearchParams(query));
  return resource !== undefined && (await fetchPage(app, resource, { ...filters, size: 1 })).total === 0;
}

/** Opens a figure's records. It asks which only when more than one place holds some. */
export async function follow(app: App, links: readonly Link[]): Promise<void> {
  const areEmpty =
    links.length > 1 ? await app.keyQueue.hold(Promise.all(links.map((link) => isEmptyList(app, link)))) : [];
  const filled = links.filter((_, index) => !areEmpty[index]);
  const items = filled.map(({ label, route }) => ({ label: app.t(label), value: route }));
  const route = items.length > 1 ? await choose(app, reportScreenText.records, items) : (filled[0] ?? links[0])?.route;
  if (route) await app.navigate(route);
}
