import { listText } from '../../../src/i18n/console/list.ts';
import { preferenceText } from '../../../src/i18n/console/preferences.ts';
import { viewText } from '../../../src/i18n/console/views.ts';
import type { Resource } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { choose } from '../dialogs.tsx';
import { PAGE_SIZES, pageKeys } from '../paging.ts';
import { sortMark } from './list-columns.ts';
import { filterFields, type ListState } from './list-state.ts';

export interface ListView {
  readonly app: App;
  readonly resource: Resource;
  readonly state: ListState;
  readonly pages: number;
  /** Goes to the first page, unless `changes` names another. */
  change(changes: Partial<ListState>): void;
}

async function askSort({ app, resource, state, change }: ListView): Promise<void> {
  const items = resource.columns.flatMap(({ label, sort, priority }) =>
    sort && priority !== 'pipe' ? [{ label: app.t(label) + sortMark(state, sort), value: sort }] : [],
  );
  const by = await choose(app, listText.sortBy, items, state.sort?.by);
  const turns = state.sort?.by === by && state.sort?.direction === 'ASC';
  if (by) change({ sort: { by, direction: turns ? 'DESC' : 'ASC' } });
}

async function askSize({ app, state, change }: ListView): Promise<void> {
  const items = [
    ...PAGE_SIZES.map((value) => ({ label: String(value), value })),
    { label: app.t(preferenceText.fitHeight), value: 'fit' as const },
  ];
  const size = await choose<ListState['size']>(app, listText.pageSize, items, state.size);
  if (size) change({ size });
}

async function askFilters({ app, resource, state, change }: ListView): Promise<void> {
  const { askFields } = await app.keyQueue.hold(import('../form/form-dialog.tsx'));
  const filters = await askFields(app, {
    title: listText.filter,
    fields: filterFields(app, resource),
    initial: state.filters,
    submitLabel: listText.apply,
    asksBeforeLeaving: false,
    submit: (_body, form) => form.values,
  });
  if (filters) change({ filters });
}

function nextStatus({ resource, state, change }: ListView, key: string): void {
  const values = [undefined, ...(resource.statuses ?? []).map(({ value }) => value)];
  change({ status: values.at((values.indexOf(state.status) + (key === 'tab' ? 1 : -1)) % values.length) });
}

/** The keys that change what a list shows. */
export function viewKeys(view: ListView): (Binding | false)[] {
  const { app, resource, state, pages, change } = view;
  return [
    (resource.ranges || resource.filters !== undefined) && {
      keys: ['f'],
      label: listText.filter,
      run: () => askFilters(view),
    },
    resource.columns.some(({ sort }) => sort) && { keys: ['s'], label: listText.sort, run: () => askSort(view) },
    !!resource.statuses && { keys: ['tab', 'shift+tab'], label: listText.status, run: (key) => nextStatus(view, key) },
    { keys: ['z'], label: listText.pageSize, hint: 'palette', run: () => askSize(view) },
    {
      keys: ['V'],
      label: viewText.views,
      hint: 'palette',
      run: async () => (await app.keyQueue.hold(import('./saved-views.ts'))).askView(view),
    },
    ...pageKeys(state.page, pages, (page) => change({ page })),
  ];
}
