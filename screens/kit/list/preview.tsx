import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Overview } from '../../../src/resources/core/overview.ts';
import { endpointOf, keyOf, type Resource, type Stored, titleOf } from '../../../src/resources/core/resource.ts';
import { type App, useApp } from '../../shell/app.ts';
import { Lines } from '../lines.tsx';
import { drawDetails, drawSummary } from '../page/draw-overview.ts';
import { useRegion } from '../region.tsx';
import { fetchRecord } from './records.ts';

/** A cursor that only passes over a row asks for nothing. */
const REST_MS = 90;

function fromRow({ t }: App, resource: Resource, row: Stored): Overview {
  const name = t(titleOf(resource, row));
  const columns = resource.columns.filter(({ priority, cell }) => priority !== 'pipe' && cell(row) !== name);
  return { heading: [name], facts: columns.map(({ label, cell }) => [label, cell(row)]), figures: [] };
}

/** No key waits for it, and on a failure the row's own columns stay. A row that is read again is a new object. */
function useOverview(resource: Resource, row: Stored | undefined): Overview | undefined {
  const app = useApp();
  const [known] = useState(() => new WeakMap<Stored, Overview>());
  const [latest, setLatest] = useState<{ id: number; overview: Overview }>();
  const isRead = resource.overview !== undefined && app.may(endpointOf(resource, 'get'));
  useEffect(() => {
    if (!row || !isRead || known.has(row)) return undefined;
    const { client } = app.workspace;
    let isCurrent = true;
    async function load(wanted: Stored): Promise<Overview | undefined> {
      const record = await fetchRecord({ client }, resource, keyOf(wanted));
      return resource.overview?.(record, { ...app, client });
    }
    const timer = setTimeout(async () => {
      const overview = (await load(row).catch(() => undefined)) ?? fromRow(app, resource, row);
      known.set(row, overview);
      if (isCurrent) setLatest({ id: row.id, overview });
    }, REST_MS).unref();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [app, resource, row, known, isRead]);
  return useMemo(() => {
    if (!row || !isRead) return row && fromRow(app, resource, row);
    return known.get(row) ?? (latest?.id === row.id ? latest.overview : { ...fromRow(app, resource, row), facts: [] });
  }, [app, resource, row, known, latest, isRead]);
}

/** The record under the cursor. */
export function Preview({
  resource,
  row,
  isBeside,
}: {
  resource: Resource;
  row: Stored | undefined;
  isBeside: boolean;
}): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const overview = useOverview(resource, row);
  const lines = useMemo(() => {
    const { muted } = app.theme;
    const room = width - 3;
    const all = overview ? [...drawSummary(app, overview, room), ...drawDetails(app, overview, room, true)] : [];
    const most = isBeside ? height : height - 1;
    const shown = all.length > most ? [...all.slice(0, most - 1), muted('…')] : all;
    if (isBeside) return Array.from({ length: height }, (_, line) => ` ${muted('│')} ${shown[line] ?? ''}`);
    return overview ? [muted('─'.repeat(width)), ...shown.map((line) => `  ${line}`)] : [];
  }, [app, overview, width, height, isBeside]);
  return <Lines lines={lines} />;
}
