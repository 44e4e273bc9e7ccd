import type { Found } from '../../src/api/areas/books/search.ts';
import type { Option } from '../../src/api/core/shapes.ts';
import { siteMap } from '../../src/api/site-map.ts';
import { fold, oneLine } from '../../src/domain/plain-text.ts';
import { commonText } from '../../src/i18n/core/common.ts';
import { loadResource } from '../../src/resources/index.ts';
import { consultantRoute } from '../../src/resources/work/consultant-links.ts';
import type { App } from './app.ts';

export interface FoundRecord {
  readonly label: string;
  readonly route: string;
}

const PER_KIND = 5;

async function offer({ t }: App, { kind, value, label, detail }: Found): Promise<FoundRecord> {
  const { labels, route } = await loadResource(kind);
  return { label: oneLine(`${t(labels.one)} ${label} · ${detail}`), route: `${route}/${value}/view` };
}

async function picked(
  app: App,
  call: 'timesheets.consultantOptions' | 'accounts.options',
  query: string,
): Promise<Option[]> {
  return app.may(call) ? (await app.client.call(call, { query })).slice(0, PER_KIND) : [];
}

/** The records that the palette offers for what was typed. */
export async function searchRecords(app: App, query: string): Promise<FoundRecord[]> {
  const [found, consultants, accounts] = await Promise.all([
    app.client.call('search.records', { query }),
    picked(app, 'timesheets.consultantOptions', query),
    picked(app, 'accounts.options', query),
  ]);
  const records = [
    ...(await Promise.all(found.map((record) => offer(app, record)))),
    ...consultants.map(({ value, label }) => ({
      label: oneLine(`${app.t(commonText.consultant)} ${label}`),
      route: consultantRoute(value),
    })),
    ...accounts.map(({ value, label }) => ({
      label: oneLine(`${app.t(commonText.account)} ${label}`),
      route: `${siteMap.accounts.route}/${value}/view`,
    })),
  ];
  const isNamed = ({ label }: FoundRecord): number => Number(fold(label).includes(fold(query)));
  // What is found by a word that does not show, such as a contact's first name, comes after.
  return records
    .filter(({ route }) => app.canOpen(route))
    .sort((a, b) => (/\d/.test(query) ? 0 : isNamed(b) - isNamed(a)));
}
