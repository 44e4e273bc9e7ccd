import { fileExtensions, imageExtensions } from '../../api/areas/files.ts';
import type { Download } from '../../api/core/shapes.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { notFound } from '../../domain/problem.ts';
import { nounText } from '../../i18n/core/nouns.ts';
import { recordText } from '../../i18n/core/records.ts';
import type { Context } from '../core/context.ts';
import type { Handlers, Steps } from '../core/handler.ts';
import { creditNoteDocument } from '../sales/credit-notes/document.ts';
import { invoiceDocument } from '../sales/invoices/document.ts';
import { timesheetDocument } from '../work/timesheets/document.ts';
import { visibleTimesheets } from '../work/timesheets/visibility.ts';
import { readableFile } from './access.ts';
import { contentsOf } from './attachments.ts';
import { type Drawing, toDownload } from './render.ts';
import { receiveUpload } from './upload.ts';

/** A document's PDF is drawn when it is asked for, so it is never stale and takes no room. */
async function drawingOf(context: Context, name: string): Promise<Drawing | undefined> {
  if (!name.endsWith('.pdf')) return undefined;
  const number = name.slice(0, -'.pdf'.length);
  const invoice = await context.store.from('invoices').selectAll().where('number', '=', number).executeTakeFirst();
  if (invoice && (await context.may('invoices.export')))
    return { invoice: await invoiceDocument(context, invoice), format: 'pdf' };
  const note = await context.store.from('credit_notes').selectAll().where('number', '=', number).executeTakeFirst();
  if (note && (await context.may('creditNotes.export')))
    return { invoice: await creditNoteDocument(context, note), format: 'pdf' };
  const timesheet = await (await visibleTimesheets(context))
    .selectAll()
    .where('number', '=', number)
    .executeTakeFirst();
  if (!timesheet || !(await context.may('timesheets.export'))) return undefined;
  return { timesheet: await timesheetDocument(context, timesheet) };
}

async function download(steps: Steps, { name }: { name: string }): Promise<Download> {
  const found = await steps.read(async (context) => {
    const file = await readableFile(context, name);
    return file
      ? { fileName: file.original_name, contentType: file.type, bytes: await contentsOf(context, name) }
      : drawingOf(context, name);
  });
  if (!found) throw notFound(recordText.notFound({ noun: nounText.file, key: oneLine(name) }));
  return 'bytes' in found ? found : toDownload(steps, found);
}

export const handlers: Handlers<'files'> = {
  uploadImage: { staged: (steps, { file }) => receiveUpload(steps, file, imageExtensions) },
  uploadFile: { staged: (steps, { file }) => receiveUpload(steps, file, fileExtensions) },
  get: { staged: download },
};
