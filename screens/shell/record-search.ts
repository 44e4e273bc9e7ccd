import { keyOf } from '../../src/resources/core/resource.ts';
import { loadResource, type Noun } from '../../src/resources/index.ts';
import { fetchPage, routeOfRecord } from '../kit/list/records.ts';
import type { App } from './app.ts';

export interface FoundRecord {
  readonly label: string;
  readonly route: string;
}

const nouns: readonly Noun[] = ['invoice', 'customer', 'supplier', 'vendor', 'agreement', 'timesheet'];
const PER_NOUN = 4;

async function searchNoun(app: App, noun: Noun, query: string): Promise<FoundRecord[]> {
  const resource = await loadResource(noun);
  if (!app.canOpen(resource.route)) return [];
  const { rows } = await fetchPage(app, resource, { query, size: PER_NOUN });
  return rows.map((row) => ({
    label: `${app.t(resource.labels.one)} ${resource.nameOf(row)}`,
    route: routeOfRecord(app, resource, row) ?? `${resource.route}/${keyOf(row)}/update`,
  }));
}

/** The records that the palette offers for what was typed. */
export async function searchRecords(app: App, query: string): Promise<FoundRecord[]> {
  return (await Promise.all(nouns.map((noun) => searchNoun(app, noun, query)))).flat();
}
