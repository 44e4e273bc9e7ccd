import { limits } from '../../../domain/limits.ts';
import { isWithin, narrower, type Window } from '../../../domain/platform/windows.ts';
import type { Connection } from './connection.ts';
import { type Flow, searchFlows } from './flows.ts';

/** The kinds that are read, which also split an instant that fills a page. */
const flowTypes = ['SupplierInvoice', 'CustomerInvoiceLC', 'SupplierInvoiceLC', 'CustomerInvoice'];
/** A shorter page is no proof that flows are hidden: it is the standard's default size. */
const USUAL_PAGE = 25;

export interface Found {
  readonly flows: readonly Flow[];
  readonly unreadable: number;
  /** Set where some could not be listed: the time from which a later search must look again. */
  readonly unreadFrom: number | undefined;
}

type Search = Window & { readonly type?: string };

function whereOf({ after, before, type }: Search): object {
  const iso = (time: number): string => new Date(time).toISOString();
  return { updatedAfter: iso(after), updatedBefore: before && iso(before), flowType: type && [type] };
}

/** Every flow that changed after a time, each once and as it last was. It pages by cursor, or else by time. */
export async function flowsAfter(connection: Connection, after: number): Promise<Found> {
  const found = new Map<string, Flow>();
  const searches: (Search & { readonly cursor?: string })[] = [{ after }];
  const crowded: Search[] = [];
  let [largest, unreadable] = [2, 0];
  for (let count = 0; count < limits.platformSearchesPerSync; count++) {
    const search = searches.shift();
    if (!search) break;
    const page = await searchFlows(connection, whereOf(search), search.cursor);
    for (const flow of page.flows)
      if (flow.updatedAt >= (found.get(flow.flowId)?.updatedAt ?? 0)) found.set(flow.flowId, flow);
    unreadable = Math.max(unreadable, page.unreadable);
    const size = page.flows.length + page.unreadable;
    if (page.cursor && page.cursor !== search.cursor && size > 0) searches.unshift({ ...search, cursor: page.cursor });
    if (page.cursor || search.cursor) continue;

    // A platform that does not state its limit may have stopped at the largest page yet seen.
    largest = Math.max(largest, size);
    const times = page.flows.map(({ updatedAt }) => updatedAt).filter((time) => isWithin(search, time));
    if (times.length + page.unreadable < (page.limit ?? largest)) continue;
    const parts: Search[] = narrower(search, times);
    if (parts.length === 0 && !search.type) parts.push(...flowTypes.map((type) => ({ ...search, type })));
    if (parts.length === 0 && size >= (page.limit ?? USUAL_PAGE)) crowded.push(search);
    searches.unshift(...parts);
  }
  return {
    flows: [...found.values()].sort((a, b) => a.updatedAt - b.updatedAt),
    unreadable,
    unreadFrom: [...crowded, ...searches].map((search) => search.after).sort((a, b) => a - b)[0],
  };
}
