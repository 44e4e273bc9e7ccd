import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { SupplierBill } from '../../src/api/areas/purchases/bills.ts';
import type { Notice } from '../../src/api/core/shapes.ts';
import { readLocalFile } from '../../src/client/files.ts';
import { oneLine } from '../../src/domain/plain-text.ts';
import { isProblem } from '../../src/domain/problem.ts';
import { billText as words } from '../../src/i18n/purchases/bills.ts';
import { joined, verbatim } from '../../src/i18n/text.ts';
import type { Resource } from '../../src/resources/core/resource.ts';
import { confirm, inform, showSuccess, withProgress } from '../kit/dialogs.tsx';
import { openForm } from '../kit/form/creation.tsx';
import { askPath } from '../kit/path-dialog.tsx';
import type { App } from '../shell/app.ts';

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => /\.(pdf|xml)$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}

/** An unknown supplier is offered to be created, and a plain PDF opens the form with itself attached. */
async function importOne(app: App, resource: Resource, path: string): Promise<SupplierBill | undefined> {
  const file = await readLocalFile(path);
  const send = (createSupplier: boolean): Promise<SupplierBill> =>
    withProgress(app, () => app.client.call('bills.import', { file, createSupplier }));
  try {
    return await send(false);
  } catch (error) {
    if (isProblem(error) && error.code === 'plain-pdf') {
      const { fileName } = await app.client.call('files.uploadFile', { file });
      const typed = await openForm(app, resource, { attachment: fileName });
      return typed && { ...(typed as SupplierBill), notices: [] };
    }
    if (!isProblem(error) || error.code !== 'unknown-supplier' || !app.may('contacts.create')) throw error;
    const message = joined([error.detail, words.createSupplier], ' ');
    return (await confirm(app, { title: verbatim(oneLine(file.name)), message })) ? send(true) : undefined;
  }
}

/** `show` is given the last bill that was read. */
export async function importBills(app: App, resource: Resource, show?: (id: number) => void): Promise<void> {
  const path = await askPath(app, { title: words.import, hint: words.importHint, extensions: ['pdf', 'xml'] });
  if (path === undefined) return;
  const paths = filesAt(path);
  if (paths.length === 0) return inform(app, words.import, [words.emptyFolder], 'warning');
  const notices: Notice[] = [];
  let [count, failed] = [0, 0];
  let last: SupplierBill | undefined;
  for (const each of paths) {
    const bill = await importOne(app, resource, each).catch((error) => {
      if (!isProblem(error) || paths.length === 1) throw error;
      const [name, reason] = [basename(each), app.t(error.detail)];
      failed += 1;
      return void notices.push({ code: error.code, message: reason.includes(name) ? reason : `${name}: ${reason}` });
    });
    last = bill ?? last;
    notices.push(...(bill?.notices ?? []));
    if (bill && !bill.notices?.some(({ code }) => code === 'unchanged')) count += 1;
  }
  app.refresh();
  if (last) show?.(last.id);
  const lines = [words.importedCount({ count }), ...notices.map(({ message }) => verbatim(oneLine(message)))];
  if (failed > 0) await inform(app, words.import, lines, 'warning');
  else if (notices.length > 0) await showSuccess(app, words.importedCount({ count }), notices);
  else app.toast(words.importedCount({ count }));
}
