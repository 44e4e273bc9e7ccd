import { isDeepStrictEqual } from 'node:util';
import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { viewText } from '../../../src/i18n/console/views.ts';
import type { Text } from '../../../src/i18n/text.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, type Resource } from '../../../src/resources/core/resource.ts';
import { type App, useApp } from '../../shell/app.ts';
import { grouped, useKeys } from '../../shell/keys/use-keys.ts';
import type { ListContext, ScreenProps } from '../../shell/route.ts';
import { cursorKeys } from '../cursor.ts';
import { withLabels } from '../form/starting-values.ts';
import { isBlank } from '../form/values.ts';
import { Lines } from '../lines.tsx';
import { copyKeys } from '../page/copy-keys.ts';
import { linkKeys } from '../page/links.ts';
import { Region, useRegion } from '../region.tsx';
import { Tabs } from '../tabs.tsx';
import { useChanges } from '../use-changes.ts';
import { useLoad } from '../use-load.ts';
import { fileKeys } from './file-keys.ts';
import { filterChips } from './list-bars.ts';
import { askColumns, columnsOf, type Picked, serialColumn } from './list-columns.ts';
import { roomOf } from './list-room.ts';
import { filterOf, type ListState, type View } from './list-state.ts';
import { Preview } from './preview.tsx';
import { recordKeys } from './record-keys.ts';
import { overrideOf } from './records.ts';
import { RowsTable, rowsThatFit } from './rows-table.tsx';
import { actionKeys } from './run-action.ts';
import { SearchBox } from './search-box.tsx';
import { useJustMade } from './use-just-made.ts';
import { useListState } from './use-list-state.ts';
import { markKeys, useMarks } from './use-marks.ts';
import { useRows } from './use-rows.ts';
import { viewKeys } from './view-keys.ts';

function emptyText(app: App, resource: Resource, isNarrowed: boolean, state: ListState): Text {
  if (isNarrowed) return listText.noMatch;
  if (state.status !== undefined) return listText.noneWithStatus;
  const mayCreate = resource.fields.length > 0 && app.may(endpointOf(resource, 'create'));
  return mayCreate ? listText.empty({ create: resource.labels.create }) : (resource.empty ?? consoleText.noRows);
}

/** The list screen of any resource. `preset` is the route's query string. */
export function ResourceList({ resource, preset }: { resource: Resource; preset: ScreenProps['query'] }): ReactNode {
  const app = useApp();
  const room = roomOf(app, useRegion());
  const { height } = room.list;
  const [start, state, setState] = useListState(resource, preset);
  const [picked, setPicked] = useState<Picked>(app.habits.ofList(resource.noun).columns ?? {});
  const [isSearching, setSearching] = useState(false);

  const filter = filterOf(app, resource, state);
  const isFiltered = isSearching || state.query !== '' || Object.values(state.filters).some((value) => !isBlank(value));
  const fitting = rowsThatFit(height - Number(resource.statuses !== undefined) - Number(isFiltered));
  const size = state.size === 'fit' ? fitting : state.size;
  const input = { ...filter, page: state.page, size };
  const listed = useRows(resource, input, useChanges());
  const { loading, rows, cursor, setCursor } = listed;
  useKeys(cursorKeys(cursor, rows.length, setCursor));
  const labelled = useLoad(() => withLabels(app, resource.filters ?? [], state.filters), state.filters, { once: true });
  const page = loading.data;
  const marks = useMarks(rows, ({ id }) => id);
  const row = rows[cursor];

  function change(changes: Partial<ListState>): void {
    setState({ ...state, page: 0, ...changes });
    setCursor(0);
    // Marks follow the user from page to page, but never hide behind a filter.
    if (changes.page === undefined) marks.clear();
  }
  useJustMade(resource, listed, filter, (turned) => change({ page: turned }));

  const narrowing = (of: View): Values => filterOf(app, resource, { ...start, query: of.query, filters: of.filters });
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
  const override = overrideOf(app, resource.noun);
  const hasBulkAction = resource.fields.length > 0 || resource.actions !== undefined;
  const shown = {
    ...state,
    filters: labelled.data ?? state.filters,
    page: loading.isLoading ? state.page : (page?.page ?? 0),
  };
  function pick(columns: Picked): void {
    setPicked(columns);
    app.habits.changeList(resource.noun, { columns });
  }
  const chooseColumns = (): Promise<void> =>
    askColumns({ app, resource, view: state, rows, width: room.lasting, picked, onPick: pick });
  useKeys([
    ...(override?.rowKeys?.(app, row) ?? []),
    ...(override?.keys?.(context) ?? []),
    ...grouped(viewText.list, [clear && { keys: ['escape'], label: listText.clear, run: clear }]),
    ...main,
    ...grouped(viewText.list, [
      { keys: ['/'], label: listText.search, run: () => setSearching(true) },
      // What depends on the row comes after these, so that they hold still in the footer as the cursor moves.
      ...viewKeys({ app, resource, state: shown, pages: page?.pages ?? 0, change }),
    ]),
    ...edit,
    ...actionKeys(context, marks.clear),
    ...linkKeys(context),
    ...more,
    ...copyKeys(context),
    ...grouped(viewText.list, [
      ...(hasBulkAction ? markKeys(marks, listed) : []),
      { keys: ['K'], label: viewText.columns, hint: 'palette', run: chooseColumns },
      ...fileKeys(context),
    ]),
  ]);

  const firstSerial = page ? page.page * page.size + 1 : 1;
  const { sort } = state;
  const columns = useMemo(
    () => [serialColumn(firstSerial), ...columnsOf(app, resource, { sort }, picked)],
    [app, resource, sort, picked, firstSerial],
  );
  const search = state.query && !isSearching ? `${app.theme.muted('/')} ${app.theme.accent(oneLine(state.query))}` : '';
  const chips = [search, filterChips(app, resource, shown.filters)].filter(Boolean).join('  ');
  const head = chips ? [`  ${chips}`] : [];
  const { statuses } = resource;
  return (
    <Box flexDirection={room.preview?.isBeside ? 'row' : 'column'}>
      <Region {...room.list}>
        {statuses && (
          <Tabs
            labels={[listText.all, ...statuses.map(({ label }) => label)].map(app.t)}
            active={statuses.findIndex(({ value }) => value === state.status) + 1}
            onChoose={(index) => change({ status: statuses[index - 1]?.value })}
          />
        )}
        <Lines lines={head} />
        {isSearching && (
          <SearchBox
            query={state.query}
            isInstant={resource.instantSearch === true}
            onSearch={(query) => change({ query })}
            onClose={() => setSearching(false)}
          />
        )}
        <Region height={height - Number(statuses !== undefined) - head.length - Number(isSearching)}>
          <RowsTable
            from={listed}
            columns={columns}
            lasting={room.lasting}
            isMarked={marks.has}
            markedCount={marks.marked.length}
            empty={emptyText(app, resource, isNarrowed, state)}
          />
        </Region>
      </Region>
      {room.preview && (
        <Region width={room.preview.width} height={room.preview.height}>
          <Preview resource={resource} row={row} isBeside={room.preview.isBeside} />
        </Region>
      )}
    </Box>
  );
}
