import { randomUUID } from 'node:crypto';
import type { fileExtensions } from '../../api/areas/files.ts';
import type { Upload } from '../../api/core/shapes.ts';
import type { Output } from '../../api/index.ts';
import { limits, MiB } from '../../domain/limits.ts';
import { safeFileName } from '../../domain/plain-text.ts';
import { invalidField, tooLarge } from '../../domain/problem.ts';
import { fileRuleText } from '../../i18n/files/uploads.ts';
import { nowSeconds } from '../core/clock.ts';
import type { Context } from '../core/context.ts';
import type { Steps } from '../core/handler.ts';
import { checkRoomFor } from './quota.ts';
import { sweepUploads } from './unused.ts';

type Extension = (typeof fileExtensions)[number];

const OFFICE = 'application/vnd.openxmlformats-officedocument';

const contentTypes: Readonly<Record<Extension, string>> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  pdf: 'application/pdf',
  doc: 'application/msword',
  docx: `${OFFICE}.wordprocessingml.document`,
  xlsx: `${OFFICE}.spreadsheetml.sheet`,
  txt: 'text/plain',
  csv: 'text/csv',
  xml: 'application/xml',
};

export async function storeUpload(
  context: Context,
  upload: Upload,
  allowed: readonly Extension[],
): Promise<Output<'files.uploadFile'>> {
  const { store, user } = context;
  const originalFilename = safeFileName(upload.name.split(/[/\\]/).pop() ?? '');
  const typed = /\.([^.]+)$/.exec(originalFilename)?.[1]?.toLowerCase() ?? '';
  const extension = allowed.find((candidate) => candidate === typed);
  const size = upload.bytes.length;
  if (!typed)
    throw invalidField('file', fileRuleText.noExtension({ name: originalFilename, allowed: allowed.join(', ') }));
  if (!extension) throw invalidField('file', fileRuleText.extension({ extension: typed, allowed: allowed.join(', ') }));
  if (size > limits.uploadBytes)
    throw tooLarge(fileRuleText.tooLarge({ name: originalFilename, megabytes: limits.uploadBytes / MiB }));
  if (size === 0) throw invalidField('file', fileRuleText.empty({ name: originalFilename }));
  await checkRoomFor(context, size);

  const fileName = `${randomUUID()}.${extension}`;
  const fileType = contentTypes[extension];
  const file = await store.insert('files', {
    name: fileName,
    original_name: originalFilename,
    type: fileType,
    size,
    user_id: user.id,
    unused_since: nowSeconds(),
  });
  await store.addParts('file_contents', [{ file_id: file.id, bytes: Buffer.from(upload.bytes) }]);
  return { fileName, originalFilename, fileType, size };
}

/** A local file has no server to tidy it, so each upload does. That is kept even if the upload is then refused. */
export async function receiveUpload(
  steps: Steps,
  upload: Upload,
  allowed: readonly Extension[],
): Promise<Output<'files.uploadFile'>> {
  await steps.write(({ store, company }) => sweepUploads(store.transaction, company.id));
  return steps.commit((context) => storeUpload(context, upload, allowed));
}
