import { expect, test } from 'vitest';
import type { Problem } from '../../../src/domain/problem.ts';
import { checkEInvoice } from '../../../src/formats/e-invoice/check.ts';
import { toCii } from '../../../src/formats/e-invoice/cii.ts';
import { toUbl } from '../../../src/formats/e-invoice/ubl.ts';
import { translator } from '../../../src/i18n/text.ts';
import { buyer, euro, germanBuyer, type InvoiceInput, nobody, sampleInvoice, seller } from '../../sample-documents.ts';

function problemOf(input: InvoiceInput): Problem | undefined {
  try {
    checkEInvoice(sampleInvoice(input));
    return undefined;
  } catch (error) {
    return error as Problem;
  }
}

const line = (category: string, rate = '0') => ({ quantity: '1', price: '100', rate, category });

test('one problem names each missing field and where to enter it', () => {
  const problem = problemOf({
    seller: { ...nobody, name: 'Solo' },
    buyer: { ...nobody, name: 'Client' },
    lines: [line('S', '20'), line('AE')],
    terms: { ...sampleInvoice().terms, recoveryFee: ' ' },
  });
  expect(problem).toMatchObject({ status: 422, code: 'e-invoice-incomplete' });
  expect(problem.message.split('\n')).toEqual([
    'INV-00042 cannot be made an e-invoice yet.',
    'Missing for your company: address, postal code, city, country, e-mail address, SIREN, VAT number. Run: comptoir settings set company-info address=… postal-code=… city=… country=… email=… siren=… tax=…',
    'Missing for the customer Client: address, postal code, city, country, e-mail address, SIREN, VAT number. Run: comptoir customer update ID --address … --postal-code … --city … --country … --email … --registration … --vat-number …',
    'Missing from the terms: recovery fee. Run: comptoir settings set invoice recovery_fee_terms=…',
    'Missing for the 0% tax of category AE: its reason. Run: comptoir tax update ID --reason …',
  ]);
  expect(translator('fr')(problem.detail)).toContain('Il manque pour le client Client : adresse, code postal, ville');
});

test.each<[string, InvoiceInput]>([
  ['country (“Atlantis” is not a known name or code)', { buyer: { ...germanBuyer, country: 'Atlantis' } }],
  ['SIREN (“123” is not one)', { buyer: { ...buyer, registration: '123' } }],
  ['VAT number (“11123” does not start with a country code)', { seller: { ...seller, vatNumber: '11123' } }],
  ['e-mail address', { buyer: { ...germanBuyer, email: '' } }],
  ['--vat-number', { buyer: { ...germanBuyer, vatNumber: '' }, lines: [line('K')], exemptionReason: 'Exempt' }],
  ['category S cannot have a rate of 0%', { lines: [line('S')] }],
  ['category E cannot have a rate of 10%', { lines: [line('E', '10')] }],
  ['cannot stand beside other lines', { lines: [line('O'), line('S', '20')], exemptionReason: 'Outside' }],
  ['Line 1 has no name', { lines: [{ ...line('S', '20'), name: ' ' }] }],
  ['It has no line', { lines: [] }],
  ['EUX is not an ISO 4217 currency code', { currency: { ...euro, code: 'EUX' } }],
  ['more than the two decimals', { currency: { ...euro, code: 'KWD', precision: 3 } }],
])('says: %s', (words, input) => {
  expect(problemOf(input)?.message).toContain(words);
});

test('a customer abroad needs no SIREN, postal code or French terms', () => {
  const terms = { latePayment: '', recoveryFee: '', earlyPayment: '', vatOnDebits: '' };
  const abroad = { ...germanBuyer, country: 'Hong Kong', postalCode: '', registration: '', vatNumber: '' };
  expect(problemOf({ buyer: abroad, terms })).toBeUndefined();
});

test('a draft can be checked, but not exported', () => {
  expect(problemOf({ draft: true })).toBeUndefined();
  for (const write of [toCii, toUbl]) expect(() => write(sampleInvoice({ draft: true }))).toThrow(/is a draft/);
});
