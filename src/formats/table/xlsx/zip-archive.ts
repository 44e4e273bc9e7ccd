import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { MiB } from '../../../domain/limits.ts';
import { isProblem, type Problem, tooLarge } from '../../../domain/problem.ts';
import { fileLimitText } from '../../../i18n/files/limits.ts';
import { tableFileText } from '../../../i18n/files/tables.ts';
import { unreadableFile } from '../../unreadable-file.ts';
import { fileLimits } from '../file-limits.ts';

export function damagedWorkbook(): Problem {
  return unreadableFile(tableFileText.damagedWorkbook);
}

/** Whatever the library finds wrong means the same to a person. */
function asDamage(error: unknown): never {
  throw isProblem(error) ? error : damagedWorkbook();
}

async function entriesOf(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > fileLimits.parts) throw tooLarge(fileLimitText.parts({ max: fileLimits.parts }));
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  return entries;
}

/** The stream fails as soon as it passes the declared size. It leaves the checksum to us. */
async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) filled += chunk.copy(bytes, filled);
  if (crc32(bytes) !== entry.crc32) throw damagedWorkbook();
  return bytes;
}

export interface Archive {
  /** In lower case, with the size of each once it is unpacked. */
  readonly sizes: ReadonlyMap<string, number>;
  readonly fileAt: (path: string) => Promise<Buffer | undefined>;
}

/** Unpacks only the files that are asked for. */
export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).catch(asDamage);
  const entries = await entriesOf(zip).catch(asDamage);
  let unpackedBytes = 0;
  const fileAt: Archive['fileAt'] = async (path) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return undefined;
    unpackedBytes += entry.uncompressedSize;
    if (unpackedBytes > fileLimits.unpackedBytes) {
      throw tooLarge(fileLimitText.unpacked({ megabytes: fileLimits.unpackedBytes / MiB }));
    }
    return unpack(zip, entry).catch(asDamage);
  };
  return { fileAt, sizes: new Map([...entries].map(([path, entry]) => [path, entry.uncompressedSize])) };
}
