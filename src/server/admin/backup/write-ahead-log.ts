import { open, rename } from 'node:fs/promises';
import { withHandle } from './snapshot.ts';

// The layout is that of SQLite's "Database File Format", under "The Write-Ahead Log".
const header = { bytes: 32, pageSize: 8, salts: 16 };
const frame = { bytes: 24, pagesAtCommit: 4, salts: 8 };
const SIGNATURES = [0x377f0682, 0x377f0683];

/** How many frames lead up to the log's last commit. Undefined for one that is cut short, or is no log. */
async function framesCommitted(log: string): Promise<number | undefined> {
  const handle = await open(log);
  try {
    const read = async (at: number, length: number): Promise<Buffer> =>
      (await handle.read(Buffer.alloc(length), 0, length, at)).buffer;
    const { size } = await handle.stat();
    if (size === 0) return 0;
    const head = await read(0, header.bytes);
    const step = frame.bytes + head.readUint32BE(header.pageSize);
    // A process can die between a frame's header and its page, and so before that frame counts.
    const isWhole = [0, frame.bytes].includes((size - header.bytes) % step);
    if (!SIGNATURES.includes(head.readUint32BE()) || !isWhole) return undefined;
    for (let count = Math.floor((size - header.bytes) / step); count > 0; count -= 1) {
      const last = await read(header.bytes + (count - 1) * step, frame.bytes);
      // Frames from before the log last started over differ in both salts. One alone differs only by damage.
      const isCurrent = [0, 4].some(
        (at) => last.readUint32BE(frame.salts + at) === head.readUint32BE(header.salts + at),
      );
      if (isCurrent && last.readUint32BE(frame.pagesAtCommit) > 0) return count;
    }
    return 0;
  } finally {
    await handle.close();
  }
}

/** Moves a log into a database. Answers whether all of its commits went in: SQLite stops at damage, and says nothing. */
export async function applyLog(file: string, log: string): Promise<boolean> {
  const committed = await framesCommitted(log);
  if (committed === undefined) return false;
  await rename(log, `${file}-wal`);
  const [outcome] = await withHandle(file, (handle) => handle.pragma('wal_checkpoint') as { checkpointed: number }[]);
  return outcome?.checkpointed === committed;
}
