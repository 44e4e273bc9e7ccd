import { fileExtensions, imageExtensions } from '../../api/areas/files.ts';
import type { Download } from '../../api/core/shapes.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { notFound } from '../../domain/problem.ts';
import { nounText } from '../../i18n/core/nouns.ts';
import { recordText } from '../../i18n/core/records.ts';
import type { Context } from '../core/context.ts';
import type { Handlers, Steps } from '../core/handler.ts';
import { readableFile } from './access.ts';
import { downloadOf } from './attachments.ts';
import type { Printable } from './printable.ts';
import { type Drawing, toDownload } from './render.ts';
import { receiveUpload } from './upload.ts';

async function drawingOf(
  context: Context,
  name: string,
  printables: readonly Printable[],
): Promise<Drawing | undefined> {
  if (!name.endsWith('.pdf')) return undefined;
  for (const printable of printables) {
    const drawing = await printable.drawingByNumber(context, name.slice(0, -'.pdf'.length));
    if (drawing) return drawing;
  }
  return undefined;
}

/** An upload by its name, or else the PDF of a document by its number. */
async function download(steps: Steps, name: string, printables: readonly Printable[]): Promise<Download> {
  const found = await steps.read(async (context) => {
    const file = await readableFile(context, name);
    return file ? downloadOf(context, file) : drawingOf(context, name, printables);
  });
  if (!found) throw notFound(recordText.notFound({ noun: nounText.file, key: oneLine(name) }));
  return 'bytes' in found ? found : toDownload(steps, found);
}

export function fileHandlers(printables: readonly Printable[]): Handlers<'files'> {
  return {
    uploadImage: { staged: (steps, { file }) => receiveUpload(steps, file, imageExtensions) },
    uploadFile: { staged: (steps, { file }) => receiveUpload(steps, file, fileExtensions) },
    get: { staged: (steps, { name }) => download(steps, name, printables) },
  };
}
