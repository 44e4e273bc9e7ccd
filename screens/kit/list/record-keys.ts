import { refused } from '../../../src/domain/problem.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { listText } from '../../../src/i18n/console/list.ts';
import { consoleText } from '../../../src/i18n/console/shell.ts';
import { type Cell, showCell, showInstant } from '../../../src/resources/core/cell.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import { endpointOf, keyOf, type Resource, type Stored, titleOf } from '../../../src/resources/core/resource.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import type { ListContext } from '../../shell/route.ts';
import { confirm, showLines } from '../dialogs.tsx';
import { offerAttachment } from '../files.ts';
import { fit, widthOf, wrap } from '../text-layout.ts';
import { reportRefusals, runBatch, type Target } from './batch.ts';
import { routeOfRecord } from './records.ts';
import { titleFor } from './run-action.ts';

const DETAIL_WIDTH = 48;

/** Asks first. Answers whether it went ahead. */
export async function deleteRecords<Row extends Stored>(target: Target<Row>): Promise<boolean> {
  const { app, resource } = target;
  // With its kind: a payment goes by its invoice's number, and would pass for that invoice.
  const title = titleFor(listText.delete, target, resource.labels.one);
  if (!(await confirm(app, { title, message: listText.confirmDelete, yes: listText.yesDelete, destructive: true })))
    return false;
  const batch = await runBatch(target, (row) => {
    const reason = resource.locked?.(row, 'delete');
    if (reason) throw refused('locked', reason);
    return app.client.invoke(endpointOf(resource, 'delete'), { ...resource.scope, id: keyOf(row) });
  });
  await reportRefusals(app, batch);
  if (batch.answers.length > 0) app.toast(listText.deleted({ count: batch.answers.length }));
  return true;
}

/** Every column of a row, also those that a narrow terminal drops. */
function showDetails(app: App, resource: Resource, row: Stored): Promise<void> {
  const labelWidth = Math.max(...resource.columns.map(({ label }) => widthOf(app.t(label))));
  const show = (value: Cell): string =>
    typeof value === 'object' && value?.kind === 'instant' ? showInstant(value.value, app) : showCell(value, app);
  const lines = resource.columns.flatMap(({ label, cell }) =>
    wrap(show(cell(row)), DETAIL_WIDTH).map(
      (line, index) => `${app.theme.muted(fit(index === 0 ? app.t(label) : '', labelWidth))}  ${line}`,
    ),
  );
  return showLines(app, titleOf(resource, row), lines);
}

export function openRecord(app: App, resource: Resource, row: Stored): Promise<void> {
  const mayEdit = resource.fields.length > 0 && app.may(endpointOf(resource, 'update'));
  const isEditable = mayEdit && !resource.locked?.(row, 'update');
  const route = routeOfRecord(app, resource, row) ?? (isEditable && `${resource.route}/${keyOf(row)}/update`);
  return route ? app.navigate(route) : showDetails(app, resource, row);
}

function attachmentKey({ app, resource, row }: ListContext): Binding | false {
  const field = resource.fields.find(({ kind }) => kind === 'attachment' || kind === 'image');
  if (!field) return false;
  const name = (row as Values | undefined)?.[field.name];
  const unavailable = name ? undefined : fileText.noAttachment;
  return { keys: ['v'], label: field.label, unavailable, run: () => offerAttachment(app, String(name)) };
}

/** Edit, duplicate and delete. */
export function changeKeys(context: Omit<ListContext, 'filter'>, onDone: () => void): Binding[] {
  const { app, resource, row, rows } = context;
  if (resource.fields.length === 0) return [];
  const none = row ? undefined : consoleText.noRows;
  const goTo = (mode: string) => () => row && app.navigate(`${resource.route}/${keyOf(row)}/${mode}`);
  const locks = rows.map((marked) => resource.locked?.(marked, 'delete'));
  return [
    {
      keys: ['e'],
      label: listText.edit,
      needs: endpointOf(resource, 'update'),
      unavailable: row ? resource.locked?.(row, 'update') : none,
      run: goTo('update'),
    },
    {
      keys: ['c'],
      label: listText.duplicate,
      needs: endpointOf(resource, 'create'),
      unavailable: row ? resource.notCopied?.(row) : none,
      run: goTo('duplicate'),
    },
    {
      keys: ['d', 'delete'],
      label: listText.delete,
      needs: endpointOf(resource, 'delete'),
      unavailable: none ?? (locks.every(Boolean) ? locks[0] : undefined),
      run: async () => (await deleteRecords(context)) && onDone(),
    },
  ];
}

export function detailsKey({ app, resource, row }: Omit<ListContext, 'filter'>): Binding {
  const unavailable = row ? undefined : consoleText.noRows;
  return {
    keys: ['.'],
    label: listText.details,
    hint: 'palette',
    unavailable,
    run: () => row && showDetails(app, resource, row),
  };
}

type RecordKeys = Record<'main' | 'edit' | 'more', (Binding | false)[]>;

/** The keys that act on a list's records, in three runs by how much they deserve the footer. */
export function recordKeys(context: ListContext, onDone: () => void): RecordKeys {
  const { app, resource, row } = context;
  const isWritable = resource.fields.length > 0;
  const none = row ? undefined : consoleText.noRows;
  const changes = changeKeys(context, onDone);
  return {
    main: [
      { keys: ['enter'], label: consoleText.open, unavailable: none, run: () => row && openRecord(app, resource, row) },
      isWritable && {
        keys: ['n'],
        label: listText.new,
        needs: endpointOf(resource, 'create'),
        run: () => app.navigate(`${resource.route}/create`),
      },
    ],
    edit: changes.slice(0, 1),
    more: [...changes.slice(1), attachmentKey(context), detailsKey(context)],
  };
}
