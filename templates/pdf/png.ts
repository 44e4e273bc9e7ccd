import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const CHUNK_FRAME_BYTES = 12;
const RGB = 2;
/** The samples of a pixel, by colour type. */
const channels: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Interlacing adds a few bytes a row, and some writers pad the end. */
const SPARE_BYTES = 1024 * 1024;

/** What the header says, which decodes nothing. Undefined for a file that is no PNG. */
export function pngSize(file: Buffer): { width: number; height: number } | undefined {
  if (!SIGNATURE.equals(file.subarray(0, SIGNATURE.length))) return undefined;
  return { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
}

/**
 * The file up to its last chunk, once its data is known to fit its header. The decoder would inflate an interlaced
 * image without bound, obey a second header and pad a short image.
 */
function bounded(file: Buffer): Buffer {
  const packed = Buffer.alloc(file.length);
  let [at, length, colours, type] = [SIGNATURE.length, 0, 0, ''];
  while (type !== 'IEND') {
    const size = file.readUInt32BE(at);
    type = file.toString('latin1', at + 4, at + 8);
    if ((type === 'IHDR') !== (at === SIGNATURE.length)) throw new RangeError('Misplaced PNG header');
    if (type === 'PLTE') colours += size / 3;
    if (colours > 256) throw new RangeError('Oversized PNG palette');
    if (type === 'IDAT') length += file.copy(packed, length, at + 8, at + 8 + size);
    at += size + CHUNK_FRAME_BYTES;
  }
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const pixelBits = Math.min(file.readUInt8(24), 16) * (channels[file.readUInt8(25)] ?? 0);
  const leastBytes = height * (1 + Math.ceil((width * pixelBits) / 8));
  const maxOutputLength = leastBytes + 4 * height + SPARE_BYTES;
  if (inflateSync(packed.subarray(0, length), { maxOutputLength }).length < leastBytes)
    throw new RangeError('Too few PNG pixels');
  return file.subarray(0, at);
}

/**
 * The image on white paper, as an opaque 8-bit PNG, which pdfkit copies into a document as it is. With transparency it
 * would decode the image again for each document, and misread a small palette. Each square of `step` pixels a side
 * becomes one. Throws if the image is damaged.
 */
export function flattenPng(file: Buffer, step: number): Buffer {
  const { width, height, data } = PNG.sync.read(bounded(file), { checkCRC: false });
  const flat = new PNG({ width: Math.ceil(width / step), height: Math.ceil(height / step) });
  let to = 0;
  for (let top = 0; top < height; top += step) {
    for (let left = 0; left < width; left += step) {
      const [right, bottom] = [Math.min(left + step, width), Math.min(top + step, height)];
      for (let channel = 0; channel < 3; channel += 1) {
        let ink = 0;
        for (let y = top; y < bottom; y += 1) {
          for (let at = 4 * (y * width + left); at < 4 * (y * width + right); at += 4)
            ink += (255 - (data[at + channel] ?? 0)) * (data[at + 3] ?? 0);
        }
        flat.data[to++] = 255 - ink / (255 * (right - left) * (bottom - top));
      }
      flat.data[to++] = 255;
    }
  }
  return PNG.sync.write(flat, { colorType: RGB, filterType: 0, deflateLevel: 6, deflateStrategy: 0 });
}
