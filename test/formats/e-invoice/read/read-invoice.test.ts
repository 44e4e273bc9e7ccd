import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { billDefaults, ciiBill, facturXBill, pdfWith, ublBill } from '../../../support/bills.ts';
import { edited, read } from './read.ts';

describe.each([
  ['CII', 'cii', ciiBill],
  ['UBL', 'ubl', ublBill],
  ['Factur-X', 'cii', facturXBill],
])('%s', (_, syntax, bill) => {
  test('gives every field', async () => {
    const references = { orderNumber: 'PO-7', contractNumber: 'AGR-3', precedingNumber: 'F-10', bic: 'FICTFRPP' };
    const options = { ...references, sellerVat: 'FR 00 111222337', days: 19.5, prepaid: 700, vatOnDebits: true };
    expect(await read(bill(options))).toEqual({
      ...references,
      syntax,
      profile: 'urn:cen.eu:en16931:2017',
      kind: 'bill',
      typeCode: '380',
      number: 'F-2026-011',
      date: '2026-11-30',
      dueDate: '2026-12-30',
      currency: 'EUR',
      seller: {
        name: 'Zoé Fictive Conseil',
        siren: '111222337',
        vatNumber: 'FR00111222337',
        email: 'factures@fictive.example',
        address: '3 rue Imaginaire',
        postalCode: '69001',
        city: 'Lyon',
        country: 'FR',
      },
      buyer: expect.objectContaining({ name: 'Atelier Exemple Conseil', siren: '123456782', address: null }),
      buyerReference: null,
      periodStart: '2026-11-01',
      periodEnd: '2026-11-30',
      paymentReference: null,
      iban: billDefaults.iban,
      otherIbans: [],
      notes: [],
      lines: [{ name: 'Développement', quantity: '19.5', unit: 'DAY', price: '500', netMinor: 975_000, vatRate: '20' }],
      vat: [{ rate: '20', category: 'S', baseMinor: 975_000, vatMinor: 195_000 }],
      vatOnDebits: true,
      netMinor: 975_000,
      vatMinor: 195_000,
      totalMinor: 1_170_000,
      prepaidMinor: 70_000,
      roundingMinor: 0,
      dueMinor: 1_100_000,
    });
  });

  test.each([
    [true, 2, 'credit'],
    [false, -2, 'credit'],
    [true, -2, 'bill'],
  ])('a credit note (%s) of %i days is a %s, with positive amounts', async (credit, days, kind) => {
    expect(await read(bill({ credit, days }))).toMatchObject({
      kind,
      dueDate: '2026-12-30',
      lines: [{ quantity: '2', price: '500', netMinor: 100_000 }],
      vat: [{ baseMinor: 100_000, vatMinor: 20_000 }],
      totalMinor: 120_000,
      prepaidMinor: 0,
      dueMinor: 120_000,
    });
  });

  test.each([
    ['JPY', 12_000],
    ['HUF', 1_200_000],
    ['TND', 12_000_000],
  ])('counts %s in its smallest unit', async (currency, totalMinor) => {
    expect(await read(bill({ currency }))).toMatchObject({ currency, totalMinor });
  });
});

describe('the XML', () => {
  const sellerName = 'Zoé Sœur €';
  const declaring = (encoding: string) => ciiBill({ sellerName }).replace('UTF-8', encoding);

  test.each([
    ['UTF-8', 'utf8', true],
    ['UTF-16', 'utf16le', true],
    ['UTF-16', 'utf16be', true],
    ['UTF-16LE', 'utf16le', false],
    ['windows-1252', 'cp1252', false],
    ['ISO-8859-15', 'iso885915', false],
    ['UTF-8', 'cp1252', false],
    ['ISO-8859-1', 'utf8', false],
  ])('may say %s and be in %s', async (declared, encoding, addBOM) => {
    expect((await read(iconv.encode(declaring(declared), encoding, { addBOM }))).seller.name).toBe(sellerName);
  });

  test('may have any prefixes, and a comment before its root', async () => {
    const xml = edited(ciiBill(), [/\bram\b/g, 'n1'], [/rsm:|:rsm/g, ''], ['?>', '?><!-- <Order> %PDF-1.7 -->']);
    expect(await read(xml)).toEqual(await read(ciiBill()));
  });

  test('may come in an envelope', async () => {
    const xml = edited(ublBill(), ['?>', '?><StandardBusinessDocument><StandardBusinessDocumentHeader/>']);
    expect(await read(`${xml}</StandardBusinessDocument>`)).toEqual(await read(ublBill()));
  });

  test('may carry a large file', async () => {
    const file = `<cbc:EmbeddedDocumentBinaryObject>${'QUJD'.repeat(600_000)}</cbc:EmbeddedDocumentBinaryObject>`;
    const reference = `<cac:AdditionalDocumentReference><cac:Attachment>${file}</cac:Attachment></cac:AdditionalDocumentReference>`;
    expect((await read(edited(ublBill(), ['<cac:TaxTotal>', `${reference}$&`]))).totalMinor).toBe(1_200_000);
  });
});

describe('in a PDF', () => {
  test('the invoice is known by its root, whatever its name', async () => {
    const pdf = pdfWith({ 'a.xml': '<Timesheet/>', 'b.csv': 'day;1', 'c.dat': ublBill() });
    expect((await read(pdf)).syntax).toBe('ubl');
  });

  test('the usual name decides between two invoices', async () => {
    const pdf = pdfWith({ 'earlier.xml': ciiBill({ number: 'F-1' }), 'factur-x.xml': ciiBill({ number: 'F-2' }) });
    expect((await read(pdf)).number).toBe('F-2');
  });

  test('a lock on changes alone is no obstacle, and neither is a lack of compression', async () => {
    for (const options of [{ ownerPassword: 'fictitious' }, { compress: false }]) {
      expect((await read(pdfWith({ 'factur-x.xml': ciiBill() }, options))).number).toBe('F-2026-011');
    }
  });

  test('several files read at once each give their own invoice', async () => {
    const numbers = ['F-1', 'F-2', 'F-3'];
    const invoices = await Promise.all(numbers.map((number) => read(facturXBill({ number }))));
    expect(invoices.map(({ number }) => number)).toEqual(numbers);
  });
});

test.each([
  ['a SIRET', '<ram:GlobalID schemeID="0009">111 222 337 00019</ram:GlobalID>', '111222337'],
  [
    'an electronic address',
    '<ram:URIUniversalCommunication><ram:URIID schemeID="0225">111222337_ACHATS</ram:URIID></ram:URIUniversalCommunication>',
    '111222337',
  ],
  [
    'a French VAT number',
    '<ram:SpecifiedTaxRegistration><ram:ID schemeID="VA">FR00111222337</ram:ID></ram:SpecifiedTaxRegistration>',
    '111222337',
  ],
  [
    'a bare registration',
    '<ram:SpecifiedLegalOrganization><ram:ID>111222337</ram:ID></ram:SpecifiedLegalOrganization>',
    '111222337',
  ],
  [
    'a German VAT number',
    '<ram:SpecifiedTaxRegistration><ram:ID schemeID="VA">DE111222337</ram:ID></ram:SpecifiedTaxRegistration>',
    null,
  ],
  ['a D-U-N-S number', '<ram:GlobalID schemeID="0060">111222337</ram:GlobalID>', null],
  ['a supplier’s code', '<ram:ID>111222337</ram:ID>', null],
])('the SIREN from %s', async (_, element, siren) => {
  const xml = edited(ciiBill({ sellerSiren: null }), ['</ram:SellerTradeParty>', `${element}$&`]);
  expect((await read(xml)).seller.siren).toBe(siren);
});

test('the VAT is that in the invoice’s currency, wherever the other stands', async () => {
  const dollars = { currency: 'USD' };
  const cii = edited(ciiBill(dollars), [
    '<ram:TaxTotalAmount',
    '<ram:TaxTotalAmount currencyID="EUR">1800</ram:TaxTotalAmount>$&',
  ]);
  const ubl = edited(ublBill(dollars), [
    '<cac:TaxTotal>',
    '$&<cbc:TaxAmount currencyID="EUR">1800</cbc:TaxAmount></cac:TaxTotal>$&',
  ]);
  expect([(await read(cii)).vatMinor, (await read(ubl)).vatMinor]).toEqual([200_000, 200_000]);
});

test('with totals alone, what is not due was prepaid', async () => {
  const xml = edited(ciiBill({ prepaid: 2000 }), [
    /<ram:(IncludedSupplyChainTradeLineItem|ApplicableTradeTax|TotalPrepaidAmount)>.*?<\/ram:\1>/gs,
    '',
  ]);
  expect(await read(xml)).toMatchObject({ lines: [], vat: [], vatMinor: 200_000, prepaidMinor: 200_000 });
});

test('allowances, charges and a cent of rounding are lines', async () => {
  const adjustment = (isCharge: boolean, reason: string, amount: string) =>
    `<cac:AllowanceCharge><cbc:ChargeIndicator>${isCharge}</cbc:ChargeIndicator><cbc:AllowanceChargeReason>${reason}</cbc:AllowanceChargeReason><cbc:Amount>${amount}</cbc:Amount></cac:AllowanceCharge>`;
  const more = adjustment(false, 'Remise', '50') + adjustment(true, 'Frais', '49.99');
  const { lines } = await read(edited(ublBill(), ['<cac:TaxTotal>', `${more}$&`]));
  expect(lines.map(({ name, quantity, price, netMinor }) => [name, quantity, price, netMinor])).toEqual([
    ['Développement', '20', '500', 1_000_000],
    ['Remise', '-1', '50', -5000],
    ['Frais', '1', '49.99', 4999],
    ['', '1', '0.01', 1],
  ]);
});

test('a line that adds up others is not counted', async () => {
  const [line] = /<ram:IncludedSupplyChainTradeLineItem>.*<\/ram:IncludedSupplyChainTradeLineItem>/s.exec(ciiBill());
  const group = edited(line, ['</ram:LineID>', '$&<ram:LineStatusReasonCode>GROUP</ram:LineStatusReasonCode>']);
  expect((await read(edited(ciiBill(), [line, group + line]))).lines).toHaveLength(1);
});

test('a price is for one unit, and what is due may be rounded', async () => {
  const xml = edited(
    ublBill(),
    ['500</cbc:PriceAmount>', '5000</cbc:PriceAmount><cbc:BaseQuantity>10</cbc:BaseQuantity>'],
    [
      '12000.00</cbc:PayableAmount>',
      '11999.95</cbc:PayableAmount><cbc:PayableRoundingAmount>-.05</cbc:PayableRoundingAmount>',
    ],
  );
  expect(await read(xml)).toMatchObject({ lines: [{ price: '500' }], roundingMinor: -5, dueMinor: 1_199_995 });
});

test('with no period of its own, an invoice has the span of its lines', async () => {
  const line = (start: string, end: string) =>
    `<cac:InvoiceLine><cac:InvoicePeriod><cbc:StartDate>${start}</cbc:StartDate><cbc:EndDate>${end}</cbc:EndDate></cac:InvoicePeriod></cac:InvoiceLine>`;
  const lines = line('2026-11-16', '2026-11-27+01:00') + line('2026-11-02', '2026-11-13');
  const xml = edited(ublBill({ period: null }), ['</Invoice>', `${lines}$&`]);
  expect(await read(xml)).toMatchObject({ periodStart: '2026-11-02', periodEnd: '2026-11-27' });
});

test('every IBAN is given once, a mistyped one too', async () => {
  const means = (id: string) =>
    `<cac:PaymentMeans><cac:PayeeFinancialAccount><cbc:ID>${id}</cbc:ID></cac:PayeeFinancialAccount></cac:PaymentMeans>`;
  const more = ['12345678', billDefaults.iban, 'fr00 9999 9000 0200 0000 0000 100'].map(means).join('');
  expect(await read(edited(ublBill(), ['<cac:TaxTotal>', `${more}$&`]))).toMatchObject({
    iban: billDefaults.iban,
    otherIbans: ['FR0099999000020000000000100'],
  });
});

test('texts are safe to show, and a long name is cut', async () => {
  const xml = edited(ublBill({ sellerName: 'A\n\u009b\u202eB', lineName: 'x'.repeat(600) }), [
    '<cbc:DocumentCurrencyCode>',
    '<cbc:Note>#PMT#Un\ndeux</cbc:Note>$&',
  ]);
  expect(await read(xml)).toMatchObject({
    seller: { name: 'A \ufffd\ufffdB' },
    notes: ['Un\ndeux'],
    lines: [{ name: `${'x'.repeat(499)}…` }],
  });
});
