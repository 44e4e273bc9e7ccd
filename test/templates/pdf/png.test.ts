import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { flattenPng } from '../../../templates/pdf/png.ts';
import { range } from '../../bench/large-files.js';

const SIDE = 11;
/** Of each pass: its first column and row, then its steps across and down. */
const adam7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'].map((pass) => [...pass].map(Number));
const isInk = (x, y) => (x * x + 3 * y) % 5 < 2;

function chunk([type, data]) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

const fileOf = (chunks) =>
  Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...[...chunks, ['IEND', []]].map(chunk)]);
const header = (type, depth, interlaced) => ['IHDR', [0, 0, 0, SIDE, 0, 0, 0, SIDE, depth, type, 0, 0, interlaced]];

/** Black on a ground that is clear, and dark when its clearness is overlooked. */
function drawing(type, depth, interlaced) {
  const full = 2 ** depth - 1;
  const ink = { 0: [0], 2: [0, 0, 0], 3: [0], 4: [0, full], 6: [0, 0, 0, full] }[type];
  const ground = { 0: [1], 2: [1, 1, 1], 3: [1], 4: [0, 0], 6: [0, 0, 0, 0] }[type];
  const from = (start, step) => range(Math.ceil((SIDE - start) / step), (at) => start + at * step);
  const rows = (interlaced ? adam7 : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) =>
    from(top, down).flatMap((y) => {
      const samples = from(left, across).flatMap((x) => (isInk(x, y) ? ink : ground));
      const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
      return [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))];
    }),
  );
  const palette = type === 3 ? [['PLTE', [0, 0, 0, 9, 9, 9]]] : [];
  const clear = { 0: [0, 1], 2: [0, 1, 0, 1, 0, 1], 3: [255, 0] }[type];
  const data = ['IDAT', deflateSync(Buffer.from(rows))];
  return [header(type, depth, interlaced), ...palette, ...(clear ? [['tRNS', clear]] : []), data];
}

const depths = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const kinds = Object.entries(depths).flatMap(([type, all]) =>
  all.flatMap((depth) => [0, 1].map((interlaced) => [Number(type), depth, interlaced])),
);

test.each(kinds)('colour type %d, depth %d, interlace %d is drawn on white', (...kind) => {
  const { data } = PNG.sync.read(flattenPng(fileOf(drawing(...kind)), 1));
  const greys = range(SIDE * SIDE, (at) => (isInk(at % SIDE, Math.floor(at / SIDE)) ? 0 : 255));
  expect([...data]).toEqual(greys.flatMap((grey) => [grey, grey, grey, 255]));
});

test('what follows the last chunk is overlooked', () => {
  const file = fileOf(drawing(6, 8, 0));
  expect(flattenPng(Buffer.concat([file, Buffer.from('\r\n')]), 1)).toEqual(flattenPng(file, 1));
});

test('a small file cannot inflate past its header, nor bring a second one', () => {
  const flood = ['IDAT', deflateSync(Buffer.alloc(2_000_000))];
  expect(() => flattenPng(fileOf([header(6, 8, 1), flood]), 1)).toThrow('larger than');
  expect(() => flattenPng(fileOf([header(6, 8, 0), ...drawing(6, 8, 0)]), 1)).toThrow('Misplaced');
});
