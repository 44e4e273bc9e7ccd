import type { Found } from '../../src/api/areas/books/search.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { loadResource } from '../../src/resources/index.ts';
import type { App } from './app.ts';

export interface FoundRecord {
  readonly label: string;
  readonly route: string;
}

async function offer({ t }: App, { kind, value, label, detail }: Found): Promise<FoundRecord> {
  const { labels, route } = await loadResource(kind);
  return {
    label: oneLine(`${t(labels.one)} ${label} · ${detail}`),
    route: `${route}/${value}/view`,
  };
}

/** The records that the palette offers for what was typed. */
export async function searchRecords(app: App, query: string): Promise<FoundRecord[]> {
  const found = await app.client.call('search.records', { query });
  return (await Promise.all(found.map((record) => offer(app, record)))).filter(({ route }) => app.canOpen(route));
}
