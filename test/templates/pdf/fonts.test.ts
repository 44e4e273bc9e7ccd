import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { english as inEnglish } from '../../../src/i18n/text.ts';
import { renderInvoice } from '../../../templates/pdf/invoice.ts';
import { buyer, english, sampleInvoice } from '../../sample-documents.ts';
import { textOf } from './read-pdf.ts';

const serif = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSerif.ttf');
const folder = mkdtempSync(join(tmpdir(), 'comptoir-fonts-'));
afterAll(() => rmSync(folder, { recursive: true }));

const render = (name: string, font: string | null = null) =>
  renderInvoice(sampleInvoice({ buyer: { ...buyer, name }, stationery: { ...english, font } }));

test.each(['Łódź Œuvre Şirket Việt office', 'Ελληνική Εταιρεία', 'Общество Їжак'])('%s stays intact', async (name) => {
  const rendered = await render(name);
  expect(await textOf(rendered)).toContain(`Bill to ${name}`);
  expect(rendered.warnings).toEqual([]);
});

test('a document does not depend on those before it', async () => {
  const withoutStamps = async () =>
    Buffer.from((await render('Zazie')).bytes)
      .toString('latin1')
      .replace(/D:\d+Z|<xmp:CreateDate>.*|\/ID .*/g, '');
  const first = await withoutStamps();
  await render('Žážíé');
  expect(await withoutStamps()).toBe(first);
});

test('a character that the font lacks is marked, and named with the setting that helps', async () => {
  const rendered = await render('A 株式 B');
  expect(await textOf(rendered)).toContain('A \ufffd\ufffd B');
  expect(rendered.warnings.map(inEnglish)).toEqual([
    expect.stringMatching(/lacks 株 \(U\+682A\), 式 \(U\+5F0F\)\..*settings set invoice font=/),
  ]);
});

test('a long list of missing characters is cut short', async () => {
  const { warnings } = await render('一二三四五六七八九十百千');
  expect(warnings.map(inEnglish)).toEqual([expect.stringContaining('十 (U+5341) and 2 more')]);
});

test('another font replaces the built-in one', async () => {
  const rendered = await render('Client', serif);
  expect(Buffer.from(rendered.bytes).toString('latin1')).toMatch(/\+DejaVuSerif/);
  expect(Buffer.from(rendered.bytes).toString('latin1')).not.toMatch(/DejaVuSans/);
  expect(await textOf(rendered)).toContain('Total €15,210.00');
});

test.each([
  ['missing.ttf', null, 'is missing or cannot be read'],
  ['letter.ttf', Buffer.from('Dear Sir'), 'is not a usable TrueType or OpenType font'],
  ['cut.ttf', readFileSync(serif).subarray(0, 20_000), 'is not a usable TrueType or OpenType font'],
  ['.', null, 'is not a usable TrueType or OpenType font'],
])('the font %s is refused', async (name, bytes, reason) => {
  const path = join(folder, name);
  if (bytes) writeFileSync(path, bytes);
  const problem = { status: 422, code: 'bad-font', message: expect.stringContaining(`${path} ${reason}`) };
  await expect(render('Client', path)).rejects.toMatchObject(problem);
});
