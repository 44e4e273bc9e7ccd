import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import type { Download } from '../../src/api/core/shapes.ts';
import { saveDownload } from '../../src/client/files.ts';
import { safeFileName } from '../../src/domain/plain-text.ts';
import { fileText } from '../../src/i18n/console/files.ts';
import { verbatim } from '../../src/i18n/text.ts';
import type { App } from '../shell/app.ts';
import { choose, confirm, showSuccess, withProgress } from './dialogs.tsx';
import { askPath } from './path-dialog.tsx';

/** Asks for a folder, and saves the files in it under their own names. */
export async function saveFiles(app: App, files: readonly Download[]): Promise<void> {
  const names = files.map(({ fileName }) => safeFileName(fileName));
  const title = fileText.saveIn({ count: files.length, name: names[0] ?? '' });
  const folder = await askPath(app, { title, initial: join(app.saveFolder.get(), sep), extensions: [] });
  if (folder === undefined) return;
  const taken = names.filter((name) => existsSync(join(folder, name)));
  const message = fileText.replace({ count: taken.length, name: taken[0] ?? '' });
  if (taken.length > 0 && !(await confirm(app, { message, destructive: true }))) return;

  await withProgress(app, async () => {
    for (const file of files) await saveDownload(file, folder);
  });
  app.saveFolder.set(folder);
  const saved = fileText.saved({
    count: files.length,
    path: files.length === 1 ? join(folder, names[0] ?? '') : folder,
  });
  const notices = files.flatMap((file) => file.notices ?? []);
  if (notices.length > 0) await showSuccess(app, saved, notices);
  else app.toast(saved);
}

/** Shows a file in the desktop's viewer, from a private temporary folder. */
export async function openFile(app: App, file: Download): Promise<void> {
  const path = await app.keyQueue.hold(saveDownload(file, mkdtempSync(join(tmpdir(), 'comptoir-'))));
  await app.keyQueue.hold(app.host.open(path));
  app.toast(fileText.opened({ path }), 'info');
}

/** Fetches an upload by its stored name, and asks whether to open or to save it. */
export async function offerAttachment(app: App, name: string): Promise<void> {
  const file = await withProgress(app, () => app.client.call('files.get', { name }));
  const handle = await choose(app, verbatim(file.fileName), [
    { label: app.t(fileText.open), value: () => openFile(app, file) },
    { label: app.t(fileText.save), value: () => saveFiles(app, [file]) },
  ]);
  await handle?.();
}
