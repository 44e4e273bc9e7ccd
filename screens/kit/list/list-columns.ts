import { viewText } from '../../../src/i18n/console/views.ts';
import { cell } from '../../../src/resources/core/cell.ts';
import type { Resource, Stored } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import { choose } from '../dialogs.tsx';
import { TABLE_MARGIN } from '../table.tsx';
import { layOutTable, type TableColumn } from '../table-layout.ts';
import { widthOf } from '../text-layout.ts';
import type { View } from './list-state.ts';

/** The columns that the user turned on or off, by key. The others come and go with the room. */
export type Picked = Readonly<Record<string, boolean>>;

type Keyed = TableColumn<Stored> & { readonly key: string };

/** After those that always stay, and before any that was not asked for. */
const PICKED_PRIORITY = 1.5;

export function sortMark({ sort }: Pick<View, 'sort'>, by: string | undefined): string {
  if (!sort || sort.by !== by) return '';
  return sort.direction === 'ASC' ? ' ▲' : ' ▼';
}

export function columnsOf(app: App, resource: Resource, view: Pick<View, 'sort'>, picked: Picked): Keyed[] {
  const statusWidth = Math.max(0, ...(resource.statuses ?? []).map(({ label }) => widthOf(app.t(label))));
  return resource.columns.flatMap(({ key, label, sort, priority, cell: cellOf }) => {
    if (!(picked[key] ?? priority !== 'pipe')) return [];
    const mark = sortMark(view, sort);
    // Beside the serial number, the id is the first of its rank to go.
    const usual = priority === 'pipe' ? PICKED_PRIORITY : priority + (key === 'id' && priority > 1 ? 0.5 : 0);
    const rank = mark ? 1 : picked[key] ? Math.min(usual, PICKED_PRIORITY) : usual;
    return [
      { key, label: app.t(label) + mark, priority: rank, least: key === 'status' ? statusWidth : 0, cell: cellOf },
    ];
  });
}

export function serialColumn(first: number): Keyed {
  return { key: '#', label: '#', cell: (_row, index) => cell.id(first + index) };
}

export interface ColumnChoice {
  readonly app: App;
  readonly resource: Resource;
  readonly view: View;
  readonly rows: readonly Stored[];
  readonly width: number;
  readonly picked: Picked;
  onPick(picked: Picked): void;
}

/** Enter turns one on or off, and the list behind follows, until Esc. */
export async function askColumns({ app, resource, view, rows, width, onPick, ...choice }: ColumnChoice): Promise<void> {
  function shownWith(picked: Picked): string[] {
    const columns = [serialColumn(1), ...columnsOf(app, resource, view, picked)];
    const { isShown } = layOutTable(app, { columns, rows, width: width - TABLE_MARGIN });
    return columns.filter((_, index) => isShown[index]).map(({ key }) => key);
  }
  let { picked } = choice;
  let key: string | undefined;
  for (;;) {
    const shown = shownWith(picked);
    const items = resource.columns.map((column) => ({
      label: `${shown.includes(column.key) ? '[x]' : '[ ]'} ${app.t(column.label)}`,
      value: column.key,
    }));
    key = await choose(app, viewText.columns, [...items, { label: app.t(viewText.automatic), value: '' }], key);
    if (key === undefined) return;
    const wanted = key === '' ? {} : { ...picked, [key]: !shown.includes(key) };
    if (wanted[key] && !shownWith(wanted).includes(key)) app.toast(viewText.noRoom, 'warning');
    else picked = wanted;
    onPick(picked);
  }
}
