import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDay } from '../../../../src/domain/calendar.ts';
import { sum } from '../../../../src/domain/money.ts';
import { isProblem } from '../../../../src/domain/problem.ts';
import { ciiBill, facturXBill, pdfWith, ublBill } from '../../../support/bills.ts';
import { read } from './read.ts';

const runs = { seed: 7, numRuns: 200 };
const place = fc.noBias(fc.nat());
const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('<>/"&[(.-\n 09eR')));
const damage = fc.record({
  changes: fc.array(fc.tuple(place, byte), { minLength: 1, maxLength: 4 }),
  cut: fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, { arbitrary: place, weight: 1 }),
});

async function expectInvoiceOrProblem(file: string | Uint8Array) {
  const invoice = await read(file).catch((error) => {
    if (!isProblem(error)) throw error;
    expect(['plain-pdf', 'not-e-invoice']).toContain(error.code);
    expect(error.message).toMatch(/^bill\.bin /);
    expect(error.message).not.toMatch(/undefined|\p{Cc}/u);
  });
  if (!invoice) return;
  const { date, lines, netMinor, vatMinor, totalMinor, prepaidMinor, roundingMinor, dueMinor } = invoice;
  expect(isDay(date) && totalMinor >= 0).toBe(true);
  expect([netMinor, vatMinor, totalMinor, dueMinor].every(Number.isSafeInteger)).toBe(true);
  expect([netMinor + vatMinor, totalMinor - prepaidMinor + roundingMinor]).toEqual([totalMinor, dueMinor]);
  if (lines.length > 0) expect(sum(lines.map((line) => line.netMinor))).toBe(netMinor);
}

test.each([
  ['CII', () => Buffer.from(ciiBill())],
  ['UBL in UTF-16', () => Buffer.from(`\ufeff${ublBill()}`, 'utf16le')],
  ['a PDF', () => facturXBill()],
  ['an uncompressed PDF', () => pdfWith({ 'factur-x.xml': ciiBill() }, { compress: false })],
])('gives an invoice or a problem when %s is damaged', async (_, file) => {
  const original = await file();
  const property = fc.asyncProperty(damage, ({ changes, cut }) => {
    const bytes = Uint8Array.from(original);
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    return expectInvoiceOrProblem(cut === null ? bytes : bytes.subarray(0, cut % bytes.length));
  });
  await fc.assert(property, runs);
});

test('damage to a compressed invoice never gives another invoice', async () => {
  const original = await facturXBill();
  const invoice = await read(original);
  const property = fc.asyncProperty(place, fc.nat(7), async (at, bit) => {
    const bytes = Uint8Array.from(original);
    bytes[at % bytes.length] ^= 1 << bit;
    expect(await read(bytes).catch((error) => (isProblem(error) ? invoice : error))).toEqual(invoice);
  });
  await fc.assert(property, { ...runs, numRuns: 500 });
});

const oddValue = fc.constantFrom(
  '',
  '0',
  '-0',
  '-1',
  '.',
  '1e9',
  '0.0000001',
  '9'.repeat(30),
  '20261301',
  '381',
  'JPY',
);

test.each([
  ['CII', ciiBill()],
  ['UBL', ublBill()],
])('gives an invoice or a problem when sound %s has odd values', async (_, xml) => {
  const values = /(?<=>)[^<\n]+(?=<)/g;
  const count = xml.match(values).length;
  const property = fc.asyncProperty(fc.array(fc.tuple(place, oddValue), { minLength: 1, maxLength: 3 }), (changes) => {
    const byIndex = new Map(changes.map(([at, value]) => [at % count, value]));
    let index = 0;
    return expectInvoiceOrProblem(xml.replace(values, (value) => byIndex.get(index++) ?? value));
  });
  await fc.assert(property, runs);
});
