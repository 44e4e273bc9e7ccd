import { type ReactNode, useMemo } from 'react';
import { listText } from '../../../src/i18n/console/list.ts';
import { pageText } from '../../../src/i18n/console/pages.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { Related } from '../../../src/resources/core/overview.ts';
import { endpointOf, type Resource } from '../../../src/resources/core/resource.ts';
import { useApp } from '../../shell/app.ts';
import { COMES_BACK } from '../../shell/history.ts';
import { useKeys } from '../../shell/keys/use-keys.ts';
import { lastingWidth } from '../../shell/room.ts';
import { useRemembered } from '../../shell/use-screen.ts';
import { cursorKeys } from '../cursor.ts';
import { columnsOf } from '../list/list-columns.ts';
import { spellView } from '../list/list-state.ts';
import { openRecord } from '../list/record-keys.ts';
import { RowsTable, rowsThatFit } from '../list/rows-table.tsx';
import { useRows } from '../list/use-rows.ts';
import { pageKeys } from '../paging.ts';
import { useRegion } from '../region.tsx';

export interface ListOf extends Related {
  /** Of the page's record. */
  readonly key: string | number;
}

export function filterOfList({ by, key, with: more }: ListOf): Values {
  return { ...more, [by]: key };
}

/** A tab of a record's page. Its other keys are the page's, so `f` leads to the whole list for those of the rows. */
export function RelatedList({
  resource,
  list,
  changes,
}: {
  resource: Resource;
  list: ListOf;
  changes: number;
}): ReactNode {
  const app = useApp();
  const { height } = useRegion();
  const [wanted, setPage] = useRemembered(`${list.noun} page`, 0);
  const filters = filterOfList(list);
  const input = { ...filters, page: wanted, size: rowsThatFit(height) };
  const listed = useRows(resource, input, changes, `${list.noun} cursor`);
  const { loading, rows, cursor, setCursor } = listed;
  const [page, row] = [loading.data, rows[cursor]];
  const narrowed = spellView({ filters, query: '', status: undefined, sort: undefined });
  const mayCreate = resource.fields.some(({ name }) => name === list.by) && app.may(endpointOf(resource, 'create'));
  function turnTo(next: number): void {
    setPage(next);
    setCursor(0);
  }
  useKeys([
    {
      keys: ['enter'],
      label: consoleText.open,
      unavailable: row ? undefined : consoleText.noRows,
      run: () => row && openRecord(app, resource, row),
    },
    mayCreate && {
      keys: ['n'],
      label: resource.labels.create,
      brief: listText.new,
      run: () => app.navigate(`${resource.route}/create?${narrowed}`, { state: COMES_BACK }),
    },
    { keys: ['f'], label: pageText.asList, hint: 'palette', run: () => app.navigate(`${resource.route}?${narrowed}`) },
    ...pageKeys(page?.page ?? 0, page?.pages ?? 0, turnTo),
    ...cursorKeys(cursor, rows.length, setCursor),
  ]);

  const columns = useMemo(
    () =>
      columnsOf(
        app,
        resource,
        { sort: undefined },
        { [list.by]: false, id: false, ...(list.noun === 'audit' && { label: false }) },
      ),
    [app, resource, list.by, list.noun],
  );
  const empty = mayCreate ? listText.empty({ create: resource.labels.create }) : pageText.nothingRelated;
  return <RowsTable from={listed} columns={columns} lasting={lastingWidth(app)} empty={empty} />;
}
