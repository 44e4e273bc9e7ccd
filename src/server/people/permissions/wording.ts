import { loadAllEndpoints } from '../../../api/index.ts';
import { namedPermissions } from '../../../api/permissions.ts';
import { webPermissions } from '../../../api/site-map.ts';
import { english, type Text, type Translate, translator } from '../../../i18n/text.ts';
import { routeOf } from './kinds.ts';

export interface Wording {
  readonly name: string;
  readonly description: string;
}

export interface Worded extends Wording {
  readonly route: string;
  readonly method?: string;
}

export const french: Translate = translator('fr');

let summaries: Promise<ReadonlyMap<string, Text>> | undefined;

async function loadSummaries(): Promise<ReadonlyMap<string, Text>> {
  const calls = [...(await loadAllEndpoints()).values(), ...Object.values(namedPermissions)];
  return new Map([
    ...webPermissions().map(({ permission, name }) => [permission, name] as const),
    ...calls.map(({ route, summary }) => [route, summary] as const),
  ]);
}

/** What is stored for a built-in permission. Its name has letters and spaces alone. */
export function storedWording(summary: Text): Wording {
  const description = english(summary);
  return { name: description.replace(/[^\p{L}]+/gu, ' ').trim(), description };
}

/** A translated name keeps its apostrophes and hyphens, which French cannot do without. */
function translatedWording(summary: Text, t: Translate): Wording {
  const description = t(summary);
  if (description === english(summary)) return storedWording(summary);
  return { name: description.replace(/[^\p{L}\p{M}'’-]+/gu, ' ').trim(), description };
}

async function summaryOf(row: Worded): Promise<Text | undefined> {
  summaries ??= loadSummaries();
  return (await summaries).get(routeOf(row));
}

/** The row with its name and its description translated, each unless someone has reworded it. */
export async function translated<R extends Worded>(row: R, t: Translate): Promise<R> {
  const summary = await summaryOf(row);
  if (!summary) return row;
  const [stored, shown] = [storedWording(summary), translatedWording(summary, t)];
  const read = (key: keyof Wording): string => (row[key] === stored[key] ? shown[key] : row[key]);
  return { ...row, name: read('name'), description: read('description') };
}

/** What to store for the words that were sent: a translation of the built-in ones goes back to English. */
export async function untranslated(
  sent: { readonly [Key in keyof Wording]?: string | undefined },
  row: Worded | undefined,
  t: Translate,
): Promise<Record<keyof Wording, string | undefined>> {
  const summary = row && (await summaryOf(row));
  const store = (key: keyof Wording): string | undefined =>
    summary && [t, french].some((reader) => translatedWording(summary, reader)[key] === sent[key])
      ? storedWording(summary)[key]
      : sent[key];
  return { name: store('name'), description: store('description') };
}
