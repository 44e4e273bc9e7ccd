import { isDeepStrictEqual } from 'node:util';
import { type ReactNode, useMemo, useState } from 'react';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Text } from '../../../src/i18n/text.ts';
import { cell } from '../../../src/resources/core/cell.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, type Resource, type Stored } from '../../../src/resources/core/resource.ts';
import { type App, useApp } from '../../shell/app.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import type { ListContext, ScreenProps } from '../../shell/route.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { withLabels } from '../form/starting-values.ts';
import { Lines } from '../lines.tsx';
import { pageOrLast } from '../paging.ts';
import { Region, useRegion } from '../region.tsx';
import { Loaded } from '../states.tsx';
import { Table, useCursor } from '../table.tsx';
import type { TableColumn } from '../table-layout.ts';
import { useLoad } from '../use-load.ts';
import { fileKeys } from './file-keys.ts';
import { bottomBar, filterChips, statusTabs } from './list-bars.ts';
import { filterFields, filterOf, type ListState, stateFromRoute } from './list-state.ts';
import { recordKeys } from './record-keys.ts';
import { fetchPage, overrideOf } from './records.ts';
import { actionKeys } from './run-action.ts';
import { SearchBox } from './search-box.tsx';
import { useMarks } from './use-marks.ts';
import { sortMark, viewKeys } from './view-keys.ts';

const noRows: readonly Stored[] = [];

function columnsOf(app: App, resource: Resource, state: ListState, firstSerial: number): TableColumn<Stored>[] {
  const columns = resource.columns.flatMap(({ key, label, sort, priority, cell: cellOf }) => {
    const mark = sortMark(state, sort);
    if (priority === 'pipe') return [];
    // Beside the serial number, the id is the first of its rank to go.
    const rank = key === 'id' && priority > 1 ? priority + 0.5 : priority;
    return [{ label: app.t(label) + mark, priority: mark ? 1 : rank, cell: cellOf }];
  });
  return [{ label: '#', cell: (_row, index) => cell.id(firstSerial + index) }, ...columns];
}

function emptyText(app: App, resource: Resource, isNarrowed: boolean, state: ListState): Text {
  if (isNarrowed) return listText.noMatch;
  if (state.status !== undefined) return listText.noneWithStatus;
  const mayCreate = resource.fields.length > 0 && app.may(endpointOf(resource, 'create'));
  return mayCreate ? listText.empty({ create: resource.labels.create }) : (resource.empty ?? consoleText.noRows);
}

/** The list screen of any resource. `preset` is the route's query string. */
export function ResourceList({ resource, preset }: { resource: Resource; preset: ScreenProps['query'] }): ReactNode {
  const app = useApp();
  const { width, height } = useRegion();
  const [start] = useState(() => stateFromRoute(resource, preset, app.preferences.pageSize));
  const [state, setState] = useRemembered('list', start);
  const [isSearching, setSearching] = useState(false);

  const filter = filterOf(resource, state);
  const input = { ...filter, page: state.page, size: state.size, ...(resource.ranges && { totals: true }) };
  const loading = useLoad(() => pageOrLast(state.page, (page) => fetchPage(app, resource, { ...input, page })), input);
  const labelled = useLoad(() => withLabels(app, filterFields(resource), state.filters), state.filters, { once: true });
  const page = loading.data;
  const rows = page?.rows ?? noRows;
  const [cursor, setCursor] = useCursor(rows.length);
  const marks = useMarks(rows);
  const row = rows[cursor];

  function change(changes: Partial<ListState>): void {
    setState({ ...state, page: 0, ...changes });
    setCursor(0);
    // Marks follow the user from page to page, but never hide behind a filter.
    if (changes.page === undefined) marks.clear();
  }
  function mark(): void {
    marks.toggle(rows.slice(cursor, cursor + 1));
    setCursor(Math.min(cursor + 1, rows.length - 1));
  }
  const narrowing = (of: ListState): Values => filterOf(resource, { ...start, query: of.query, filters: of.filters });
  const isNarrowed = !isDeepStrictEqual(narrowing(state), narrowing(start));
  const clear =
    marks.marked.length > 0
      ? marks.clear
      : isNarrowed && (() => change({ query: start.query, filters: start.filters }));
  const context: ListContext = {
    app,
    resource,
    filter,
    row,
    rows: marks.marked.length > 0 ? marks.marked : rows.slice(cursor, cursor + 1),
  };
  const { main, edit, more } = recordKeys(context, marks.clear);
  const none = row ? undefined : consoleText.noRows;
  const hasBulkAction = resource.fields.length > 0 || resource.actions !== undefined;
  const shown = {
    ...state,
    filters: labelled.data ?? state.filters,
    page: loading.isLoading ? state.page : (page?.page ?? 0),
  };
  useKeys([
    ...(overrideOf(app, resource.noun)?.keys?.(context) ?? []),
    clear && { keys: ['escape'], label: listText.clear, run: clear },
    ...main,
    { keys: ['/'], label: listText.search, run: () => setSearching(true) },
    // What depends on the row comes after these, so that they hold still in the footer as the cursor moves.
    ...viewKeys({ app, resource, state: shown, pages: page?.pages ?? 0, change }),
    ...edit,
    ...actionKeys(context, marks.clear),
    ...more,
    hasBulkAction && {
      keys: ['space'],
      label: listText.mark,
      unavailable: none,
      run: mark,
    },
    hasBulkAction && {
      keys: ['*'],
      label: listText.markPage,
      hint: 'palette',
      unavailable: none,
      run: () => marks.toggle(rows),
    },
    ...fileKeys(context),
  ]);

  const firstSerial = page ? page.page * page.size + 1 : 1;
  const columns = useMemo(() => columnsOf(app, resource, state, firstSerial), [app, resource, state, firstSerial]);
  const search = state.query && !isSearching ? `${app.theme.muted('/')} ${app.theme.accent(oneLine(state.query))}` : '';
  const chips = [search, filterChips(app, resource, shown.filters)].filter(Boolean).join('  ');
  const head = [statusTabs(app, resource, state, width - 1), chips && ` ${chips}`]
    .filter(Boolean)
    .map((line) => ` ${line}`);
  const foot = page && loading.error === undefined ? bottomBar(app, page, marks.marked.length, width) : [];
  return (
    <>
      <Lines lines={head} />
      {isSearching && (
        <SearchBox
          query={state.query}
          isInstant={resource.instantSearch === true}
          onSearch={(query) => change({ query })}
          onClose={() => setSearching(false)}
        />
      )}
      <Region height={height - head.length - Number(isSearching) - foot.length}>
        <Loaded from={loading}>
          {() => (
            <Table
              columns={columns}
              rows={rows}
              cursor={cursor}
              isMarked={marks.has}
              empty={emptyText(app, resource, isNarrowed, state)}
            />
          )}
        </Loaded>
      </Region>
      <Lines lines={foot} />
    </>
  );
}
