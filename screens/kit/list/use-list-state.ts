import { useState } from 'react';
import type { Resource } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import type { ScreenProps } from '../../shell/route.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { type ListState, spellView, type View, viewFrom } from './list-state.ts';

/** What the route asks for, and the state. A bare route opens on the tab, the filters and the sort that it last had. */
export function useListState(
  resource: Resource,
  preset: ScreenProps['query'],
): [start: View, ListState, (state: ListState) => void] {
  const { habits, preferences } = useApp();
  const [start] = useState(() => viewFrom(resource, preset));
  const isBare = Object.keys(preset).length === 0;
  const [state, setState] = useRemembered<ListState>('list', {
    ...(isBare ? viewFrom(resource, habits.ofList(resource.noun).last ?? '') : start),
    size: preferences.fitHeight ? 'fit' : preferences.pageSize,
    page: 0,
  });
  function remember(next: ListState): void {
    setState(next);
    const last = spellView({ ...next, query: '' });
    if (isBare && last !== (habits.ofList(resource.noun).last ?? '')) habits.changeList(resource.noun, { last });
  }
  return [start, state, remember];
}
