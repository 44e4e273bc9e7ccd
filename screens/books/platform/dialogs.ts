import type { PlatformExchange } from '../../../src/api/areas/books/platform.ts';
import { platformText as words } from '../../../src/i18n/books/platform.ts';
import { validationText } from '../../../src/i18n/core/validation.ts';
import { verbatim } from '../../../src/i18n/text.ts';
import { exchanges } from '../../../src/resources/books/platform.ts';
import { showCell } from '../../../src/resources/core/cell.ts';
import { inform, showLines, showSuccess, withProgress } from '../../kit/dialogs.tsx';
import { wrap } from '../../kit/text-layout.ts';
import type { App } from '../../shell/app.ts';

const DIALOG_WIDTH = 68;

export async function sync(app: App): Promise<void> {
  const syncing = withProgress(app, () => app.client.call('platform.sync', {}));
  const { rows, errors, notices = [] } = await syncing.finally(() => app.refresh());
  const done = rows.length > 0 ? words.synced({ count: rows.length }) : words.nothingNew;
  if (errors.length === 0) return notices.length > 0 ? showSuccess(app, done, notices) : app.toast(done);
  const said = new Set([...errors.map(({ detail }) => detail), ...notices.map(({ message }) => message)]);
  await inform(app, words.sync, [...said].map(verbatim), 'danger');
}

/** The whole of a row, whose reason a list cuts short. */
export function showExchange(app: App, row: PlatformExchange): Promise<void> {
  const facts = exchanges.columns.flatMap(({ label, cell }) => {
    const value = showCell(cell(row), app);
    return value ? wrap(app.t(validationText.field({ field: label, reason: verbatim(value) })), DIALOG_WIDTH) : [];
  });
  return showLines(app, words.one, facts);
}
