import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exact } from '../../../src/domain/money.ts';
import { eInvoiceOf } from '../../../src/formats/e-invoice/e-invoice.ts';
import { sampleInvoice } from '../../sample-documents.ts';
import { varieties } from './varieties.ts';

const add = (amounts: string[]) => amounts.reduce((total, amount) => total.plus(amount || 0), exact(0));

test('whatever the lines and the discount, the sums are those that EN 16931 checks', () => {
  const line = fc.record({
    quantity: fc.integer({ min: -8, max: 400 }).map((quarters) => String(quarters / 4)),
    price: fc.integer({ min: -20_000, max: 900_000 }).map((mills) => exact(mills).div(1000).toFixed()),
    rate: fc.constantFrom('20', '10', '5.5', '2.1', '0'),
  });
  const base = { quantity: '100', price: '1000', rate: '20' };
  fc.assert(
    fc.property(fc.array(line, { maxLength: 6 }), fc.integer({ min: 0, max: 100 }), (more, percent) => {
      const document = sampleInvoice({ lines: [base, ...more], discount: { type: 2, value: String(percent) } });
      const { lines, adjustments, breakdown, totals } = eInvoiceOf(document);
      for (const { rate, base, vat } of breakdown) {
        const nets = lines.filter((line) => line.rate === rate).map((line) => line.net);
        const changes = adjustments
          .filter((one) => one.rate === rate)
          .map((one) => (one.isCharge ? '' : '-') + one.amount);
        expect(add([...nets, ...changes]).eq(base)).toBe(true);
        expect(exact(base).times(rate).div(100).minus(vat).abs().lte('0.01')).toBe(true);
      }
      expect(
        add([totals.lines, totals.charges])
          .minus(totals.allowances || 0)
          .toFixed(2),
      ).toBe(totals.net);
      expect(add([totals.net, totals.vat]).toFixed(2)).toBe(totals.gross);
      expect(lines.filter((line) => line.price.startsWith('-'))).toEqual([]);
    }),
    { seed: 16931, numRuns: 150 },
  );
});

test('a negative price becomes a negative quantity', () => {
  expect(eInvoiceOf(varieties.negative).lines.slice(2)).toMatchObject([
    { quantity: '-2', price: '15', net: '-30.00' },
    { quantity: '1', price: '5', net: '5.00' },
  ]);
});

test('an overpaid invoice asks for nothing, never for less', () => {
  const { totals } = eInvoiceOf(sampleInvoice({ paidMinor: 2_000_000, dueMinor: 0 }));
  expect(totals).toMatchObject({ gross: '15210.00', prepaid: '15210.00', due: '0.00' });
});

test('a French firm is reached by its SIREN, and a foreign one by e-mail', () => {
  expect(eInvoiceOf(varieties.plain).buyer).toMatchObject({
    legalId: { id: '987654324', scheme: '0002' },
    siret: { id: '98765432400019', scheme: '0009' },
    electronicAddress: { id: '987654324', scheme: '0225' },
  });
  expect(eInvoiceOf(varieties['reverse-charge']).buyer).toMatchObject({
    country: 'DE',
    legalId: { id: 'HRB 000000', scheme: '' },
    electronicAddress: { id: 'rechnung@beispiel.example', scheme: 'EM' },
  });
});

test('each VAT category states what it must and nothing that it may not', () => {
  expect(eInvoiceOf(varieties['reverse-charge']).breakdown).toMatchObject([
    { category: 'AE', rate: '0', reason: 'Autoliquidation', reasonCode: 'VATEX-EU-AE' },
  ]);
  expect(eInvoiceOf(varieties['outside-vat'])).toMatchObject({ seller: { vatNumber: '' }, lines: [{ rate: '' }] });
  expect(eInvoiceOf(varieties['intra-community']).deliveredTo?.country).toBe('DE');
  expect(eInvoiceOf(varieties.exempt).sellerTaxId).toBe('123456782');
  const zeroRated = eInvoiceOf(varieties['multi-rate']);
  expect(zeroRated.breakdown.at(-1)).toMatchObject({ category: 'Z', reason: '' });
  expect(zeroRated.notes).toContainEqual({ subject: 'REG', content: 'Taux zéro' });
});
