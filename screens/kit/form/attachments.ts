import { basename, extname } from 'node:path';
import { fileExtensions, imageExtensions } from '../../../src/api/areas/files.ts';
import { uploadFile } from '../../../src/client/files.ts';
import { oneLine } from '../../../src/domain/plain-text.ts';
import { fileText } from '../../../src/i18n/console/files.ts';
import { fileRuleText } from '../../../src/i18n/files/uploads.ts';
import type { Values } from '../../../src/resources/core/field.ts';
import type { App } from '../../shell/app.ts';
import type { Binding } from '../../shell/keys/key-table.ts';
import { choose, withProgress } from '../dialogs.tsx';
import { offerAttachment } from '../files.ts';
import { askPath } from '../path-dialog.tsx';
import type { FormModel } from './form-model.ts';
import { type Slot, valueAt } from './slots.ts';
import { recordsOf } from './values.ts';

export function filesAt(form: FormModel, slot: Slot): Values[] {
  const value = valueAt(form.values, slot);
  if (typeof value !== 'string') return recordsOf(value);
  return value === '' ? [] : [{ name: value, originalFilename: form.fileNames.get(value) ?? value }];
}

/** The only file, or the one that the user picks. */
export async function whichFile<File extends Values>(app: App, files: readonly File[]): Promise<File | undefined> {
  if (files.length < 2) return files[0];
  const items = files.map((file) => ({ label: String(file.originalFilename), value: file }));
  return choose(app, fileText.which, items);
}

/** Asks for a path, which starts with what was typed on the field. */
export async function attach(app: App, form: FormModel, slot: Slot, typed = ''): Promise<void> {
  const { kind, label } = slot.field;
  const extensions: readonly string[] = kind === 'image' ? imageExtensions : fileExtensions;
  const path = await askPath(app, {
    title: label,
    initial: oneLine(typed).trim(),
    hint: fileText.allowed({ types: extensions.join(', ') }),
    extensions,
  });
  if (path === undefined) return;
  const extension = extname(path).slice(1).toLowerCase();
  if (!extension)
    return app.toast(fileRuleText.noExtension({ name: basename(path), allowed: extensions.join(', ') }), 'danger');
  if (!extensions.includes(extension)) return app.toast(fileText.notAllowed({ extension }), 'danger');
  const upload = () => uploadFile(app.client, path, kind === 'image' ? 'image' : 'file');
  const { fileName: name, originalFilename } = await withProgress(app, upload);
  form.fileNames.set(name, originalFilename);
  await form.set(slot, kind === 'attachments' ? [...filesAt(form, slot), { name, originalFilename }] : name);
  app.toast(fileText.added);
}

async function detach(app: App, form: FormModel, slot: Slot): Promise<void> {
  const files = filesAt(form, slot);
  const removed = await whichFile(app, files);
  if (!removed) return;
  await form.set(slot, slot.field.kind === 'attachments' ? files.filter((file) => file !== removed) : null);
  app.toast(fileText.removed);
}

export function attachmentKeys(app: App, form: FormModel, slot: Slot): Binding[] {
  const files = filesAt(form, slot);
  const unavailable = files.length === 0 ? fileText.noAttachment : undefined;
  const open = async (): Promise<void> => {
    const file = await whichFile(app, files);
    if (file) await offerAttachment(app, String(file.name));
  };
  return [
    { keys: ['enter', 'space'], label: fileText.attach, run: () => attach(app, form, slot) },
    // With nothing to open, the letter starts a path.
    ...(unavailable ? [] : [{ keys: ['o'], label: fileText.open, run: open }]),
    { keys: ['backspace', 'delete'], label: fileText.remove, unavailable, run: () => detach(app, form, slot) },
  ];
}
