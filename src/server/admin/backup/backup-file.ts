import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { explainFileFailure } from '../../db/failures.ts';
import { withScratchFolder } from '../../db/scratch.ts';
import { flushFolder, putInPlace } from '../../db/sqlite-files.ts';
import { targetOf } from './backup-target.ts';

async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  for (let made = folder; first && made.startsWith(first); made = dirname(made)) flushFolder(dirname(made));
}

/**
 * Packs the snapshot that `take` makes with gzip, whose checksum and length tell a file that was damaged or cut short.
 * An earlier backup of that name stays until this one is whole and on disk.
 */
export async function writeBackup(
  file: string,
  take: (snapshot: string) => Promise<void>,
  home?: string,
): Promise<void> {
  const target = await targetOf(file);
  const pack = async (scratch: string): Promise<void> => {
    const [snapshot, packed] = [join(scratch, 'snapshot'), join(scratch, 'packed')];
    await take(snapshot);
    await pipeline(createReadStream(snapshot), createGzip(), createWriteStream(packed, { mode: 0o600 }));
    // Something else may have taken the name meanwhile.
    await targetOf(target);
    putInPlace(packed, target);
  };
  try {
    await makeFolder(dirname(target));
    await withScratchFolder(dirname(target), pack, home);
  } catch (error) {
    throw explainFileFailure(error, file);
  }
}
