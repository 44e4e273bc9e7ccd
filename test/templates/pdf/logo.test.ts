import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { extractImages } from 'unpdf';
import { expect, test } from 'vitest';
import { pdfProblemText } from '../../../src/i18n/documents/pdf.ts';
import { renderFacturX } from '../../../templates/pdf/factur-x.ts';
import { renderInvoice } from '../../../templates/pdf/invoice.ts';
import { png as greyPng } from '../../bench/large-files.js';
import { english, sampleInvoice } from '../../sample-documents.ts';
import { openPdf, textOf } from './read-pdf.ts';

const jpeg = Buffer.from(
  '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAP//////////////////////////////////////////////////////////////////////////////////////2wBDAf//////////////////////////////////////////////////////////////////////////////////////wAARCAABAAIDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAL/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAAAQP/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCQAo//2Q==',
  'base64',
);
const cmykJpeg = Buffer.from(
  '/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwD//////////////////////////////////////////////////////////////////////////////////////8AAFAgAAQACBEMRAE0RAFkRAEsRAP/EABQAAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oADgRDAE0AWQBLAAA/AEIQj//Z',
  'base64',
);

/** One row of two pixels. */
function png(bits: number, colorType: number, row: number[], extra: Record<string, number[]> = {}): Buffer {
  const uint32 = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const header = [0, 0, 0, 2, 0, 0, 0, 1, bits, colorType, 0, 0, 0];
  const chunks = { IHDR: header, ...extra, IDAT: [...deflateSync(Buffer.from([0, ...row]))], IEND: [] };
  const parts = Object.entries(chunks).flatMap(([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    return [uint32(data.length), body, uint32(crc32(body))];
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts]);
}

const withLogo = (logo: Buffer) => sampleInvoice({ stationery: { ...english, logo } });
const rgb = png(8, 2, [255, 0, 0, 255, 255, 255]);

test.each([
  ['RGB', rgb],
  ['RGB with a clear colour', png(8, 2, [255, 0, 0, 0, 9, 0], { tRNS: [0, 0, 0, 9, 0, 0] })],
  ['RGB with a comment', png(8, 2, [255, 0, 0, 255, 255, 255], { tEXt: [65, 0, 66] })],
  ['RGBA', png(8, 6, [255, 0, 0, 255, 0, 0, 0, 0])],
  ['16-bit RGBA', png(16, 6, [255, 255, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 0])],
  ['a 4-bit palette with a clear entry', png(4, 3, [0x10], { PLTE: [0, 0, 0, 255, 0, 0], tRNS: [0] })],
])('a PNG in %s is printed on white', async (_, logo) => {
  const rendered = await renderInvoice(withLogo(logo));
  const [image] = await extractImages(await openPdf(rendered), 1);
  const [red, white] = [
    [255, 0, 0, 255],
    [255, 255, 255, 255],
  ];
  expect([...image.data]).toEqual([...red, ...white]);
  expect(rendered.warnings).toEqual([]);
});

test('a PNG of more pixels than a printer needs is scaled down', async () => {
  const [image] = await extractImages(await openPdf(await renderInvoice(withLogo(greyPng('wide', 4500, 7).bytes))), 1);
  expect([image.width, image.height, ...new Set(image.data)]).toEqual([1500, 3, 191, 255]);
});

test('a logo of too many pixels, as an earlier version could save, is left out with the reason', async () => {
  const logo = Buffer.from(rgb);
  logo.writeUInt32BE(20_000_000, 16);
  const rendered = await renderInvoice(withLogo(logo));
  expect(rendered.warnings).toEqual([pdfProblemText.largeLogo({ width: 20_000_000, height: 1, millions: 17 })]);
  expect(await textOf(rendered)).toContain('Atelier Exemple Conseil Invoice INV-00042');
});

test('a JPEG is printed as it is', async () => {
  const { bytes, warnings } = await renderInvoice(withLogo(jpeg));
  expect(Buffer.from(bytes).includes(jpeg)).toBe(true);
  expect(warnings).toEqual([]);
});

test('a CMYK logo is left out of Factur-X alone, where it would break PDF/A', async () => {
  expect((await renderInvoice(withLogo(cmykJpeg))).warnings).toEqual([]);
  const { bytes, warnings } = await renderFacturX(withLogo(cmykJpeg));
  expect(Buffer.from(bytes).includes('DeviceCMYK')).toBe(false);
  expect(warnings).toEqual([pdfProblemText.cmykLogo]);
});

test.each([
  ['an empty file', Buffer.of()],
  ['another format', Buffer.from('GIF89a')],
  ['half a PNG', rgb.subarray(0, 45)],
  ['a PNG with scrambled pixels', Buffer.from(rgb).fill(7, 44, 48)],
  ['a PNG with too few pixels', png(8, 6, [255])],
  ['a PNG that inflates to far more than its pixels', png(8, 6, Array(2_000_000).fill(0))],
  ['a PNG of a depth that there is not', png(128, 2, Array(96).fill(0))],
  ['half a JPEG', jpeg.subarray(0, -4)],
])('%s gives a warning, and an invoice all the same', async (_, logo) => {
  const rendered = await renderInvoice(withLogo(logo));
  expect(rendered.warnings).toEqual([pdfProblemText.damagedLogo]);
  expect(await textOf(rendered)).toContain('Atelier Exemple Conseil Invoice INV-00042');
});

test.each(['logo-grey.png', 'logo-interlaced.png'])('%s is printed on white', async (name) => {
  const rendered = await renderInvoice(
    withLogo(readFileSync(new URL(`../../fixtures/imports/${name}`, import.meta.url))),
  );
  const [image] = await extractImages(await openPdf(rendered), 1);
  expect([rendered.warnings, [...image.data.subarray(0, 3)]]).toEqual([[], [255, 255, 255]]);
  expect(image.data.some((sample) => sample < 200)).toBe(true);
});
