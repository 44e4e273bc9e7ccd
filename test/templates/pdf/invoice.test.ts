import { describe, expect, test } from 'vitest';
import { exact } from '../../../src/domain/money.ts';
import { renderInvoice } from '../../../templates/pdf/invoice.ts';
import totals from '../../fixtures/totals.json';
import {
  buyer,
  creditNote,
  english,
  euro,
  french,
  frenchEuro,
  germanBuyer,
  type InvoiceInput,
  inDollars,
  nobody,
  sampleInvoice,
  seller,
} from '../../sample-documents.ts';
import { misplacedText, pagesOf, textOf } from './read-pdf.ts';

const render = (input?: InvoiceInput) => renderInvoice(sampleInvoice(input));
const read = async (input?: InvoiceInput) => textOf(await render(input));
const manyLines = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ quantity: '1', price: '10', rate: '20', name: `Task ${index + 1}.` }));

describe('totals', () => {
  test.each(totals)('$name', async ({ precision, lines, discountType, discountValue, expect: figures }) => {
    const text = await read({
      lines,
      currency: { ...euro, precision, thousandSeparator: '' },
      discount: discountType ? { type: discountType, value: discountValue } : null,
    });
    const added = (key: 'base' | 'vat') => figures.vatBreakdown.reduce((sum, share) => sum.plus(share[key]), exact(0));
    const [net, vat] = [added('base').toFixed(precision), added('vat').toFixed(precision)];
    const beforeTax = exact(figures.subtotal).minus(net).toFixed(precision);
    const discount = discountType ? `Discount before tax -€${beforeTax} Net amount €${net} ` : '';
    expect(text).toContain(`Subtotal €${figures.subtotal} ${discount}VAT €${vat} Total €${figures.total}`);
    for (const share of figures.vatBreakdown) expect(text).toContain(`${share.rate}% €${share.base} €${share.vat}`);
  });

  test('what was settled leads to the amount due', async () => {
    const text = await read({ creditedMinor: 120_000, paidMinor: 500_000, dueMinor: 901_000 });
    expect(text).toContain('Total €15,210.00 Credit notes -€1,200.00 Payments -€5,000.00 Amount due €9,010.00');
  });
});

describe('wording', () => {
  test('a French invoice states all that the law asks for, in the company’s formats', async () => {
    const terms = { ...sampleInvoice().terms, vatOnDebits: 'TVA acquittée d’après les débits' };
    const text = await read({ stationery: french, currency: frenchEuro, terms, notes: 'Merci de votre confiance.' });
    for (const mention of [
      'Facture INV-00042',
      'Date de facture 30/11/2026 Échéance 14/01/2027 N° de commande PO-7781 Contrat AGR-00007',
      'du 01/11/2026 au 30/11/2026',
      'Prestation de services',
      '69002 Lyon France',
      'SIRET 987 654 324 00019 N° TVA FR14987654324',
      '19,5 j 650,00 € 20 % 12 675,00 €',
      'Total TTC 15 210,00 €',
      'IBAN FR76 3000 6000 0112 3456 7890 189 BIC EXEMFRPP',
      'SAS au capital de 10 000 € · RCS Paris 123 456 782 · SIREN 123 456 782 · N° TVA FR11123456782',
      'Merci de votre confiance.',
      ...Object.values(terms),
    ]) {
      expect(text).toContain(mention);
    }
  });

  test('what is unknown leaves no label behind', async () => {
    const text = await read({
      seller: { ...nobody, name: 'Solo' },
      buyer: { ...nobody, name: 'Client' },
      orderNumber: '',
      servicePeriod: null,
      terms: { latePayment: '', recoveryFee: '', earlyPayment: '', vatOnDebits: '' },
    });
    expect(text).toContain('From Solo Bill to Client');
    expect(text).not.toMatch(/SIREN|RCS|VAT no|IBAN|Order|period|Terms|Notes|Ref\.|Discount|Amount due|DRAFT/);
  });

  test('the company’s headings and percent position are used', async () => {
    const text = await read({
      headings: { item: 'Mission', quantity: 'Days', price: 'Day rate' },
      stationery: { ...english, percentPosition: 'left' },
    });
    expect(text).toContain('Mission Days Day rate VAT Amount');
    expect(text).toContain('€650.00 %20');
  });

  test('each exemption is tied to its lines', async () => {
    const lines = [{ quantity: '1', price: '40', rate: '0', category: 'AE' as const }];
    const text = await read({ lines, exemptionReason: 'Reverse charge' });
    expect(text).toContain('€40.00 0% (1) €40.00');
    expect(text).toContain('(1) Reverse charge');
  });

  test('a foreign number that passes the SIREN check is not called one', async () => {
    const text = await read({ buyer: { ...germanBuyer, country: 'no', registration: '987654324' } });
    expect(text).toContain('Berlin Norway');
    expect(text).toContain('Registration no. 987654324');
  });

  test('a foreign currency comes with the VAT in the company’s own', async () => {
    expect(await read(inDollars)).toContain('VAT in EUR: €2,028.00 (1 EUR = 1.25 USD)');
  });

  test('a credit note names its invoice and asks for no payment', async () => {
    const text = await read(creditNote);
    expect(text).toContain('Credit note CN-00003');
    expect(text).toContain('Corrects invoice INV-00042 of 2026-11-30');
    expect(text).toContain('Total credited €15,210.00');
    expect(text).not.toMatch(/IBAN|Payment due|Amount due/);
  });
});

describe('pages', () => {
  test('each one has the table’s heading, its number and a draft’s stamp', async () => {
    const pages = await pagesOf(await render({ draft: true, lines: manyLines(60) }));
    expect(pages).toHaveLength(3);
    for (const [index, page] of pages.entries()) {
      expect(page).toContain('Description Quantity Unit price VAT Amount');
      expect(page).toContain(`Invoice INV-00042 · page ${index + 1}/3`);
      expect(page).toContain('DRAFT');
    }
    expect(pages.join(' ').match(/Task \d+\./g)).toEqual(manyLines(60).map((line) => line.name));
  });

  test('the totals stay with the last line, wherever the page ends', async () => {
    for (let count = 12; count <= 22; count += 1) {
      const rendered = await render({ lines: manyLines(count) });
      expect((await pagesOf(rendered)).find((page) => page.includes('Subtotal'))).toContain(`Task ${count}.`);
      expect(await misplacedText(rendered)).toEqual([]);
    }
  });

  test('the longest values stay whole, on the page and clear of one another', async () => {
    const long = (word: string) => `${word} `.repeat(Math.floor(500 / (word.length + 1)));
    const rendered = await render({
      number: 'N'.repeat(100),
      seller: { ...seller, name: long('Seller'), rcs: long('Register') },
      buyer: { ...buyer, name: long('Buyer'), address: 'Floor\n'.repeat(80) },
      orderNumber: long('Order'),
      headings: { item: long('Item'), quantity: 'Number of half days worked on site', price: '' },
      notes: long('Note').repeat(40),
      lines: [
        { quantity: '999999.999999', price: '999999.999999', rate: '19.999999', name: 'W'.repeat(500) },
        { quantity: '1', price: '1', rate: '20', name: 'Row\n'.repeat(120), reference: long('Code') },
        ...Array.from({ length: 60 }, (_, index) => ({ quantity: '1', price: '1', rate: `1.${index}1` })),
      ],
    });
    expect(await misplacedText(rendered)).toEqual([]);
    const text = await textOf(rendered);
    const count = (word: string) => text.split(word).length - 1;
    expect(['W', 'Row', 'Floor', 'Buyer', 'Code', 'Note '].map(count)).toEqual([500, 120, 80, 83, 100, 4000]);
  });
});
