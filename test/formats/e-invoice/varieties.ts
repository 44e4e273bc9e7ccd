import type { InvoiceDocument } from '../../../src/domain/documents/printed.ts';
import {
  buyer,
  creditNote,
  euro,
  french,
  frenchEuro,
  germanBuyer,
  type InvoiceInput,
  inDollars,
  sampleInvoice,
  seller,
} from '../../sample-documents.ts';

const threeRates = [
  { quantity: '3', price: '333.33', rate: '20', reference: 'ARCH' },
  { quantity: '7', price: '12.49', rate: '5.5', unit: 'piece' as const },
  { quantity: '1', price: '40', rate: '0' },
];
const untaxed = (category: 'E' | 'AE' | 'K' | 'G' | 'O', exemptionReason: string): InvoiceInput => ({
  lines: [{ quantity: '10', price: '700', rate: '0', category }],
  exemptionReason,
});
const american = { ...germanBuyer, name: 'Example Inc.', country: 'United States', vatNumber: '12-3456789' };

const deposit = { number: 'INV-00040', issueDate: '2026-09-10' };
const piece = (name: string, quantity: string, price: string, rate = '20') => ({
  name,
  quantity,
  price,
  rate,
  unit: 'piece' as const,
});
const depositLines = [piece('Deposit of 30%', '1', '18000'), piece('Deposit of 30%', '1', '600', '5.5')];

const inputs = {
  plain: {},
  french: { stationery: french, currency: frenchEuro, notes: 'Merci.\nLot #12# livré.' },
  bare: {
    seller: { ...seller, iban: '', bic: '', legalForm: '', capital: '', rcs: '', phone: '', email: '' },
    buyer: { ...buyer, contactName: '', address2: '', email: '', vatNumber: '' },
    orderNumber: '',
    agreementNumber: '',
    servicePeriod: null,
    dueDate: null,
  },
  'percent-discount': { discount: { type: 2, value: '10' } },
  'fixed-discount': { discount: { type: 1, value: '100' } },
  'whole-discount': { discount: { type: 2, value: '100' } },
  'multi-rate': { lines: threeRates, supply: 'both', exemptionReason: 'Taux zéro' },
  'multi-rate-discount': { lines: threeRates, discount: { type: 1, value: '77.77' } },
  negative: {
    lines: [
      { quantity: '1', price: '1100.123456', rate: '20' },
      { quantity: '-1', price: '10', rate: '20' },
      { quantity: '2', price: '-15', rate: '10' },
      { quantity: '-1', price: '-5', rate: '20' },
    ],
    discount: { type: 2, value: '10' },
  },
  'part-paid': { paidMinor: 500_000, creditedMinor: 100_000, dueMinor: 921_000 },
  'vat-on-debits': {
    lines: threeRates,
    servicePeriod: null,
    terms: { ...sampleInvoice().terms, vatOnDebits: 'Option pour le paiement de la taxe d’après les débits' },
  },
  'reverse-charge': { ...untaxed('AE', 'Autoliquidation'), buyer: germanBuyer },
  'reverse-charge-discount': { ...untaxed('AE', 'Autoliquidation'), discount: { type: 2, value: '5' } },
  'intra-community': { ...untaxed('K', 'Article 262 ter'), buyer: germanBuyer, supply: 'goods', servicePeriod: null },
  export: { ...untaxed('G', 'Article 262 I du CGI'), buyer: american, supply: 'goods' },
  'outside-vat': { ...untaxed('O', 'Article 259-1 du CGI'), buyer: american, discount: { type: 2, value: '5' } },
  exempt: { ...untaxed('E', 'Article 293 B du CGI'), seller: { ...seller, vatNumber: '' } },
  dollars: inDollars,
  yen: {
    currency: { ...euro, code: 'JPY', symbol: '¥', precision: 0 },
    homeVat: { currency: euro, rate: '160', vatMinor: 479 },
    lines: [{ quantity: '3', price: '1333', rate: '20' }],
    discount: { type: 1, value: '200' },
  },
  'credit-note': creditNote,
  'credit-note-discount': { ...creditNote, lines: threeRates, discount: { type: 1, value: '77.77' } },
  deposit: { ...deposit, kind: 'deposit', servicePeriod: null, lines: depositLines },
  'deposit-credit-note': {
    ...creditNote,
    kind: 'deposit-credit-note',
    corrects: deposit,
    servicePeriod: null,
    lines: depositLines,
  },
  deducting: {
    deducts: [deposit, { number: 'INV-00041', issueDate: '2026-10-12' }],
    lines: [
      piece('Portal', '1', '24000'),
      piece('Manuals', '1', '800', '5.5'),
      piece('Less deposit INV-00040', '-1', '7200'),
      piece('Less deposit INV-00041', '-1', '1000'),
      piece('Less deposit INV-00040', '-1', '240', '5.5'),
    ],
  },
  'wholly-deducted': {
    deducts: [deposit],
    lines: [piece('Portal', '1', '7200'), piece('Less deposit INV-00040', '-1', '7200')],
  },
  grouped: {
    lines: ['Camille Exemple', 'Dominique Fictif'].map((name) => ({
      quantity: '19.5',
      price: '650',
      rate: '20',
      detail: `${name}, November 2026`,
    })),
  },
  'odd-characters': { buyer: { ...buyer, name: 'R&D; <Ψ> &amp; "Я" \u001b\uffff 株' } },
} satisfies Record<string, InvoiceInput>;

/** Every shape of document that an e-invoice must carry. */
export const varieties = Object.fromEntries(
  Object.entries(inputs).map(([name, input]) => [name, sampleInvoice(input)]),
) as Record<keyof typeof inputs, InvoiceDocument>;
