import { expect, test } from 'vitest';
import { limits } from '../../../../src/domain/limits.ts';
import { translator } from '../../../../src/i18n/text.ts';
import { ciiBill, facturXBill, pdfWith, plainPdf, ublBill } from '../../../support/bills.ts';
import { edited, read } from './read.ts';

const cii = (from: string | RegExp, to: string) => edited(ciiBill(), [from, to]);
const ublWith = (elements: string) => edited(ublBill(), ['</Invoice>', `${elements}$&`]);
const firstHalf = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2);

test.each([
  ['nothing', () => plainPdf()],
  ['other files', () => pdfWith({ 'days.xml': '<Timesheet/>', 'days.csv': 'day;1' })],
  ['a lock on changes alone', () => pdfWith({}, { ownerPassword: 'fictitious' })],
])('a PDF with %s is a plain one', async (_, file) => {
  const problem = await read(file()).catch((error) => error);
  expect(problem).toMatchObject({ status: 400, code: 'plain-pdf' });
  expect(problem.message).toContain('bill.bin is a plain PDF');
  expect(translator('fr')(problem.detail)).toContain('bill.bin est un simple PDF');
});

test.each<[string, () => string | Uint8Array | Promise<Uint8Array>]>([
  ['it is empty', () => ''],
  ['an image', () => Buffer.from('89504e470d0a1a0a', 'hex')],
  ['an archive', () => 'PK\x03\x04 bill.pdf %PDF-1.7'],
  ['neither a PDF nor XML', () => 'number;total\nF-1;12'],
  ['PDF is damaged', () => '%PDF-1.7\n%%EOF'],
  ['PDF is damaged', () => facturXBill().then(firstHalf)],
  ['PDF is damaged', () => plainPdf().then((pdf) => pdf.subarray(0, -10))],
  ['PDF is damaged', () => pdfWith({ 'factur-x.xml': 'no XML', 'earlier.xml': ciiBill() })],
  [
    'PDF is damaged',
    () =>
      facturXBill().then((pdf) =>
        Buffer.from(edited(pdf.toString('latin1'), ['/EmbeddedFiles', '/EmbeddedFilez']), 'latin1'),
      ),
  ],
  ['encrypted', () => pdfWith({ 'factur-x.xml': ciiBill() }, { userPassword: 'fictitious' })],
  ['ZUGFeRD 1', () => pdfWith({ 'ZUGFeRD-invoice.xml': '<rsm:CrossIndustryDocument/>' })],
  ['ZUGFeRD 1', () => '<Invoice xmlns="urn:un:unece:uncefact:data:standard:CBFBUY:5"/>'],
  ['an order', () => pdfWith({ 'order-x.xml': '<rsm:SCRDMCCBDACIOMessageStructure/>' })],
  ['an order', () => '<Order/>'],
  ['an order', () => cii('>380<', '>220<')],
  ['pro forma', () => cii('>380<', '>325<')],
  ['is a “Document”', () => '<Document/>'],
  ['is a “Invoice”', () => '<Invoice xmlns="urn:example:other"/>'],
  ['XML is damaged or incomplete at line', () => ciiBill().slice(0, 900)],
  ['XML is damaged or incomplete at line', () => ciiBill({ number: 'X' }).replace('>X<', '>&name;<')],
  ['DOCTYPE', () => edited(ublBill(), ['?>', '?><!DOCTYPE Invoice [<!ENTITY name "F-1">]>'])],
  ['its number is missing', () => ciiBill({ number: ' ' })],
  ['its date is missing', () => ublBill({ date: '' })],
  ['“2026-02-30” cannot be its date', () => ublBill({ date: '2026-02-30' })],
  ['“soon” cannot be its due date', () => ublBill({ dueDate: 'soon' })],
  ['“EURO” cannot be its currency', () => ublBill({ currency: 'EURO' })],
  ['the seller’s name is missing', () => ciiBill({ sellerName: '' })],
  ['its total is missing', () => cii(/<ram:GrandTotalAmount>.*/, '')],
  ['“12 000,00” cannot be an amount', () => cii('12000.00', '12 000,00')],
  ['cannot be an amount', () => ciiBill({ price: '100000000000000' })],
  ['12000.001 has more decimals than EUR', () => cii('12000.00', '12000.001')],
  ['VAT of 2000.00 do not make its total of 12000.01', () => cii('12000.00', '12000.01')],
  ['it asks for 13000.00', () => cii('DuePayableAmount>12', 'DuePayableAmount>13')],
  ['third parties', () => edited(ublWith('<cac:PrepaidPayment/>'), [/12(000.00<.cbc:Payable)/, '13$1'])],
  ['its rates add up to 2100.00', () => cii('CalculatedAmount>20', 'CalculatedAmount>21')],
  ['its lines add up to 9000.00', () => cii('LineTotalAmount>10', 'LineTotalAmount>9')],
  ['it is larger than 20 MB', () => new Uint8Array(limits.uploadBytes + 1)],
  ['inside it is larger than 10 MB', () => pdfWith({ 'a.xml': ciiBill() + ' '.repeat(limits.embeddedXmlBytes) })],
  [
    'more than 100 files',
    () => pdfWith(Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`${n}.txt`, `${n}`]))),
  ],
  ['more than 200000 elements', () => ublWith('<a/>'.repeat(limits.eInvoiceElements))],
  ['more than 1000 lines', () => ublWith('<cac:InvoiceLine/>'.repeat(limits.linesPerDocument))],
  ['more than 200 notes', () => ublWith('<cbc:Note>a</cbc:Note>'.repeat(limits.eInvoiceDetails + 1))],
  ['“ID” has more than 500 characters', () => ciiBill({ number: '1'.repeat(501) })],
  ['“Name” has more than 20000 characters', () => ciiBill({ lineName: 'a'.repeat(20_001) })],
])('refuses with “%s” (%#)', async (cause, file) => {
  const problem = await read(file()).catch((error) => error);
  expect(problem).toMatchObject({ status: 400, code: 'not-e-invoice', message: expect.stringContaining(cause) });
  expect(problem.message).toMatch(/^bill\.bin cannot be read/);
  expect(translator('fr')(problem.detail)).toMatch(/^bill\.bin ne peut pas être lu[^{]*$/);
});

test('a small PDF that unpacks past the limit is refused, and the next is read', async () => {
  const swollen = await pdfWith({ 'factur-x.xml': Buffer.alloc(limits.pdfUnpackingBytes / 2 + 1) });
  const [refused, next] = await Promise.allSettled([read(swollen), read(facturXBill())]);
  expect(refused).toMatchObject({ reason: { message: expect.stringContaining('more than 128 MB to unpack') } });
  expect(next).toMatchObject({ value: { number: 'F-2026-011' } });
});
