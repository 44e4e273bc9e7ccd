import { useLayoutEffect } from 'react';
import { limits } from '../../../src/domain/limits.ts';
import { pageText } from '../../../src/i18n/console/pages.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { Resource } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import { useStore } from '../../shell/store.ts';
import { fetchPage } from './records.ts';
import type { Rows } from './use-rows.ts';

/** The next key is meant for the record that was just made, so the cursor goes there, turning pages if it must. */
export function useJustMade(resource: Resource, listed: Rows, filter: Values, turnTo: (page: number) => void): void {
  const app = useApp();
  const made = useStore(app.justMade);
  const { loading, rows, setCursor } = listed;

  async function seek(id: number, size: number): Promise<void> {
    const first = await fetchPage(app, resource, { ...filter, size: limits.pageSize }).catch(() => undefined);
    const rank = first?.rows.findIndex((row) => row.id === id) ?? -1;
    if (rank < 0) return app.toast(pageText.notShown, 'warning');
    turnTo(Math.floor(rank / size));
    setCursor(rank % size);
  }

  useLayoutEffect(() => {
    if (made?.noun !== resource.noun || loading.isLoading) return;
    app.justMade.set(undefined);
    const at = rows.findIndex(({ id }) => id === made.id);
    if (at >= 0) setCursor(at);
    else if (loading.data) void app.keyQueue.hold(seek(made.id, loading.data.size));
  });
}
