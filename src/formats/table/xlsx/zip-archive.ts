import { constants, crc32, inflateRawSync } from 'node:zlib';
import { invalid, type Problem, tooLarge } from '../../../domain/problem.ts';
import { fileLimitText } from '../../../i18n/files/limits.ts';
import { tableFileText } from '../../../i18n/files/tables.ts';
import { fileLimits, MiB } from '../file-limits.ts';

const END_OF_DIRECTORY = 'PK\x05\x06';
const END_OF_DIRECTORY_64 = 'PK\x06\x06';
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const STORED = 0;

interface Entry {
  readonly method: number;
  readonly checksum: number;
  readonly unpackedBytes: number;
  readonly packedBytes: number;
  readonly offset: number;
}

export function damagedWorkbook(): Problem {
  return invalid(tableFileText.damagedWorkbook, 'unreadable-file');
}

/** An offset past the end and a stream that does not inflate both throw, and both mean the same to a person. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw damagedWorkbook();
  }
}

/** Some writers put even small sizes in the 64-bit extra field, in the order in which they are asked for here. */
function sizesOf(zip: Buffer, at: number, extra: Buffer): Pick<Entry, 'unpackedBytes' | 'packedBytes' | 'offset'> {
  let field = 0;
  const size = (position: number): number => {
    const short = zip.readUInt32LE(at + position);
    if (short !== IN_ZIP64_FIELD) return short;
    let block = 0;
    while (extra.readUInt16LE(block) !== 1) block += 4 + extra.readUInt16LE(block + 2);
    field += 1;
    return Number(extra.readBigUInt64LE(block + 4 + 8 * (field - 1)));
  };
  return { unpackedBytes: size(24), packedBytes: size(20), offset: size(42) };
}

function directoryOf(zip: Buffer): Map<string, Entry> {
  const end = zip.lastIndexOf(END_OF_DIRECTORY);
  if (end === -1) throw damagedWorkbook();
  let at = zip.readUInt32LE(end + 16);
  if (at === IN_ZIP64_FIELD) at = Number(zip.readBigUInt64LE(zip.lastIndexOf(END_OF_DIRECTORY_64) + 48));
  const entries = new Map<string, Entry>();
  while (zip.readUInt32LE(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
    const name = zip.toString('utf8', at + 46, nameEnd).replaceAll('\\', '/');
    entries.set(name.toLowerCase(), {
      method: zip.readUInt16LE(at + 10),
      checksum: zip.readUInt32LE(at + 16),
      ...sizesOf(zip, at, zip.subarray(nameEnd, extraEnd)),
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}

function unpack(zip: Buffer, entry: Entry): Buffer {
  const start = entry.offset + 30 + zip.readUInt16LE(entry.offset + 26) + zip.readUInt16LE(entry.offset + 28);
  const packed = zip.subarray(start, start + entry.packedBytes);
  // In one chunk, which spares a copy of the whole.
  const room = { maxOutputLength: entry.unpackedBytes + 1, chunkSize: entry.unpackedBytes + constants.Z_MIN_CHUNK };
  const bytes = entry.method === STORED ? packed : inflateRawSync(packed, room);
  if (bytes.length !== entry.unpackedBytes || crc32(bytes) !== entry.checksum) throw damagedWorkbook();
  return bytes;
}

/**
 * Gives an archive's files by path. Unlike the zip libraries, it checks each checksum and stops inflating at the
 * declared size, so that damage is never read as data and a small archive cannot keep us busy.
 */
export function openArchive(bytes: Uint8Array): (path: string) => Buffer | undefined {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const entries = orDamaged(() => directoryOf(zip));
  let unpackedBytes = 0;
  return (path) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return undefined;
    unpackedBytes += entry.unpackedBytes;
    if (unpackedBytes > fileLimits.unpackedBytes) {
      throw tooLarge(fileLimitText.unpacked({ megabytes: fileLimits.unpackedBytes / MiB }));
    }
    return orDamaged(() => unpack(zip, entry));
  };
}
