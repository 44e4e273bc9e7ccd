import { randomBytes } from 'node:crypto';
import { createReadStream, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Download, Upload } from '../api/core/shapes.ts';
import type { Output } from '../api/index.ts';
import { limits } from '../domain/limits.ts';
import { safeFileName } from '../domain/plain-text.ts';
import { invalid, Problem, tooLarge } from '../domain/problem.ts';
import { localFileText } from '../i18n/files/local.ts';
import type { CallOptions, Client } from './client.ts';

export type Uploaded = Output<'files.uploadFile'>;

/** No shell expands the `~` of a path that is typed in a form or after `key=`. */
export function expandHome(path: string): string {
  return /^~($|[/\\])/.test(path) ? join(homedir(), path.slice(1)) : path;
}

/** What the system said of `path`, as a `Problem`. Any other error is left as it is. */
function fileProblem(error: unknown, path: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  if (code === 'ENOENT') return invalid(localFileText.missing({ path }));
  if (code === 'EISDIR') return invalid(localFileText.isFolder({ path }));
  if (code === 'ENOTDIR' || code === 'EEXIST') return invalid(localFileText.notFolder({ path }));
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) return invalid(localFileText.denied({ path }));
  const detail = code === 'ENOSPC' ? localFileText.diskFull({ path }) : localFileText.failed({ path, code });
  return new Problem(500, 'local-file', detail);
}

/** A file's name and bytes. It reads no further than the limit, since a pipe has no size to check first. */
export async function readLocalFile(path: string, maxBytes: number = limits.uploadBytes): Promise<Upload> {
  const chunks: Buffer[] = [];
  try {
    for await (const chunk of createReadStream(expandHome(path), { end: maxBytes })) chunks.push(chunk);
  } catch (error) {
    throw fileProblem(error, path);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > maxBytes) throw tooLarge(localFileText.tooLarge({ path, megabytes: maxBytes / 2 ** 20 }));
  return { name: basename(path), bytes };
}

/** The answer's `fileName` is what a record's field takes. */
export async function uploadFile(
  client: Client,
  path: string,
  kind: 'image' | 'file',
  options?: CallOptions,
): Promise<Uploaded> {
  const file = await readLocalFile(path);
  return client.call(kind === 'image' ? 'files.uploadImage' : 'files.uploadFile', { file }, options);
}

/** Writes beside the target and renames, so that a killed job leaves no half file. Answers the path. */
export async function saveFile(typedPath: string, bytes: Uint8Array): Promise<string> {
  const path = expandHome(typedPath);
  const partial = join(dirname(path), `.${randomBytes(6).toString('hex')}.part`);
  try {
    // In a batch, six trips to the thread pool for each file would take longer than the writing.
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, bytes, { flush: true });
    renameSync(partial, path);
    return path;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw fileProblem(error, path);
  }
}

/** Saves it under its own name in `folder`, which is created if need be. Answers the path. */
export function saveDownload(download: Pick<Download, 'fileName' | 'bytes'>, folder: string): Promise<string> {
  return saveFile(join(expandHome(folder), safeFileName(download.fileName)), download.bytes);
}
