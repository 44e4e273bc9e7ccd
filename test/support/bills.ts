import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { exact, percentOf } from '../../src/domain/money.ts';
import { precisionOf } from '../../src/domain/purchases/received-invoice.ts';

// A fictitious freelancer's bill, written apart from our own e-invoices so that the two cannot share a mistake.

export interface BillOptions {
  number?: string;
  date?: string;
  dueDate?: string | null;
  sellerName?: string;
  sellerSiren?: string | null;
  sellerVat?: string | null;
  sellerEmail?: string | null;
  buyerName?: string;
  buyerSiren?: string | null;
  lineName?: string;
  days?: string | number;
  price?: string | number;
  vatRate?: string | number;
  vatOnDebits?: boolean;
  iban?: string | null;
  bic?: string | null;
  orderNumber?: string | null;
  contractNumber?: string | null;
  period?: { start: string; end: string } | null;
  credit?: boolean;
  precedingNumber?: string | null;
  prepaid?: string | number;
  currency?: string;
}

/** 20 days at €500: €10,000 before tax, and €12,000 in all. The buyer's SIREN is that of the sample seller. */
export const billDefaults: Required<BillOptions> = {
  number: 'F-2026-011',
  date: '2026-11-30',
  dueDate: '2026-12-30',
  sellerName: 'Zoé Fictive Conseil',
  sellerSiren: '111222337',
  sellerVat: null,
  sellerEmail: 'factures@fictive.example',
  buyerName: 'Atelier Exemple Conseil',
  buyerSiren: '123456782',
  lineName: 'Développement',
  days: 20,
  price: 500,
  vatRate: 20,
  vatOnDebits: false,
  iban: 'FR7699999000010000000000115',
  bic: null,
  orderNumber: null,
  contractNumber: null,
  period: { start: '2026-11-01', end: '2026-11-30' },
  credit: false,
  precedingNumber: null,
  prepaid: 0,
  untaxedAs: 'E',
  currency: 'EUR',
};

function billOf(options: BillOptions) {
  const bill = { ...billDefaults, ...options };
  const decimals = precisionOf(bill.currency);
  const net = exact(bill.days).times(bill.price).round(decimals);
  const vat = percentOf(net, bill.vatRate).round(decimals);
  const total = net.plus(vat);
  return {
    ...bill,
    typeCode: bill.credit ? '381' : '380',
    category: Number(bill.vatRate) === 0 ? bill.untaxedAs : 'S',
    net: net.toFixed(decimals),
    vat: vat.toFixed(decimals),
    total: total.toFixed(decimals),
    prepaid: exact(bill.prepaid).toFixed(decimals),
    due: total.minus(bill.prepaid).toFixed(decimals),
  };
}

type Content = string | number | null | undefined | false;

/** Nested elements, such as `Price/PriceAmount`, around a text or a list of elements. Nothing where that is empty. */
function tags(prefixOf: (name: string, isLeaf: boolean) => string) {
  return (path: string, content: Content | Content[], attributes = ''): string => {
    const isText = !Array.isArray(content);
    const inner = isText
      ? String(content === 0 ? 0 : content || '')
          .replaceAll('&', '&amp;')
          .replaceAll('<', '&lt;')
      : content.filter(Boolean).join('\n');
    if (inner === '') return '';
    return path
      .split('/')
      .reverse()
      .reduce((xml, name, level) => {
        const tag = `${prefixOf(name, isText && level === 0)}:${name}`;
        return `<${tag}${level === 0 && attributes ? ` ${attributes}` : ''}>${xml}</${tag}>`;
      }, inner);
  };
}

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const SPECIFICATION = 'urn:cen.eu:en16931:2017';

export function ciiBill(options: BillOptions = {}): string {
  const bill = billOf(options);
  const standard = 'urn:un:unece:uncefact:data:standard';
  const ram = tags((name) => (name === 'DateTimeString' ? 'udt' : 'ram'));
  const rsm = tags(() => 'rsm');
  const day = (name: string, value?: string | null) =>
    ram(`${name}/DateTimeString`, value?.replaceAll('-', ''), 'format="102"');
  const siren = (value: string | null) => ram('SpecifiedLegalOrganization/ID', value, 'schemeID="0002"');
  const line = ram('IncludedSupplyChainTradeLineItem', [
    ram('AssociatedDocumentLineDocument/LineID', 1),
    ram('SpecifiedTradeProduct/Name', bill.lineName),
    ram('SpecifiedLineTradeAgreement/NetPriceProductTradePrice/ChargeAmount', bill.price),
    ram('SpecifiedLineTradeDelivery/BilledQuantity', bill.days, 'unitCode="DAY"'),
    ram('SpecifiedLineTradeSettlement', [
      ram('ApplicableTradeTax', [
        ram('TypeCode', 'VAT'),
        ram('CategoryCode', bill.category),
        ram('RateApplicablePercent', bill.vatRate),
      ]),
      ram('SpecifiedTradeSettlementLineMonetarySummation/LineTotalAmount', bill.net),
    ]),
  ]);
  const agreement = ram('ApplicableHeaderTradeAgreement', [
    ram('SellerTradeParty', [
      ram('Name', bill.sellerName),
      siren(bill.sellerSiren),
      ram('DefinedTradeContact/EmailURIUniversalCommunication/URIID', bill.sellerEmail),
      ram('PostalTradeAddress', [
        ram('PostcodeCode', '69001'),
        ram('LineOne', '3 rue Imaginaire'),
        ram('CityName', 'Lyon'),
        ram('CountryID', 'FR'),
      ]),
      ram('SpecifiedTaxRegistration/ID', bill.sellerVat, 'schemeID="VA"'),
    ]),
    ram('BuyerTradeParty', [
      ram('Name', bill.buyerName),
      siren(bill.buyerSiren),
      ram('PostalTradeAddress/CountryID', 'FR'),
    ]),
    ram('BuyerOrderReferencedDocument/IssuerAssignedID', bill.orderNumber),
    ram('ContractReferencedDocument/IssuerAssignedID', bill.contractNumber),
  ]);
  const settlement = ram('ApplicableHeaderTradeSettlement', [
    ram('InvoiceCurrencyCode', bill.currency),
    bill.iban &&
      ram('SpecifiedTradeSettlementPaymentMeans', [
        ram('TypeCode', 30),
        ram('PayeePartyCreditorFinancialAccount/IBANID', bill.iban),
        ram('PayeeSpecifiedCreditorFinancialInstitution/BICID', bill.bic),
      ]),
    ram('ApplicableTradeTax', [
      ram('CalculatedAmount', bill.vat),
      ram('TypeCode', 'VAT'),
      ram('BasisAmount', bill.net),
      ram('CategoryCode', bill.category),
      ram('DueDateTypeCode', bill.vatOnDebits && 5),
      ram('RateApplicablePercent', bill.vatRate),
    ]),
    ram('BillingSpecifiedPeriod', [day('StartDateTime', bill.period?.start), day('EndDateTime', bill.period?.end)]),
    day('SpecifiedTradePaymentTerms/DueDateDateTime', bill.dueDate),
    ram('SpecifiedTradeSettlementHeaderMonetarySummation', [
      ram('LineTotalAmount', bill.net),
      ram('TaxBasisTotalAmount', bill.net),
      ram('TaxTotalAmount', bill.vat, `currencyID="${bill.currency}"`),
      ram('GrandTotalAmount', bill.total),
      ram('TotalPrepaidAmount', bill.prepaid),
      ram('DuePayableAmount', bill.due),
    ]),
    ram('InvoiceReferencedDocument/IssuerAssignedID', bill.precedingNumber),
  ]);
  const namespaces = [
    `xmlns:rsm="${standard}:CrossIndustryInvoice:100"`,
    `xmlns:ram="${standard}:ReusableAggregateBusinessInformationEntity:100"`,
    `xmlns:udt="${standard}:UnqualifiedDataType:100"`,
  ];
  const parts = [
    rsm('ExchangedDocumentContext', [ram('GuidelineSpecifiedDocumentContextParameter/ID', SPECIFICATION)]),
    rsm('ExchangedDocument', [ram('ID', bill.number), ram('TypeCode', bill.typeCode), day('IssueDateTime', bill.date)]),
    rsm('SupplyChainTradeTransaction', [line, agreement, '<ram:ApplicableHeaderTradeDelivery/>', settlement]),
  ];
  return `${DECLARATION}\n${rsm('CrossIndustryInvoice', parts, namespaces.join(' '))}\n`;
}

export function ublBill(options: BillOptions = {}): string {
  const bill = billOf(options);
  const schema = 'urn:oasis:names:specification:ubl:schema:xsd';
  const root = bill.credit ? 'CreditNote' : 'Invoice';
  const tag = tags((_, isLeaf) => (isLeaf ? 'cbc' : 'cac'));
  const amount = (path: string, value: Content) => tag(path, value, `currencyID="${bill.currency}"`);
  const tax = (name: string) =>
    tag(name, [tag('ID', bill.category), tag('Percent', bill.vatRate), tag('TaxScheme/ID', 'VAT')]);
  const entity = (name: string, siren: string | null) =>
    tag('PartyLegalEntity', [tag('RegistrationName', name), tag('CompanyID', siren, 'schemeID="0002"')]);
  const parts = [
    tag('CustomizationID', SPECIFICATION),
    tag('ID', bill.number),
    tag('IssueDate', bill.date),
    tag('DueDate', !bill.credit && bill.dueDate),
    tag(`${root}TypeCode`, bill.typeCode),
    tag('DocumentCurrencyCode', bill.currency),
    tag('InvoicePeriod', [
      tag('StartDate', bill.period?.start),
      tag('EndDate', bill.period?.end),
      tag('DescriptionCode', bill.vatOnDebits && 3),
    ]),
    tag('OrderReference/ID', bill.orderNumber),
    tag('BillingReference/InvoiceDocumentReference/ID', bill.precedingNumber),
    tag('ContractDocumentReference/ID', bill.contractNumber),
    tag('AccountingSupplierParty/Party', [
      tag('PostalAddress', [
        tag('StreetName', '3 rue Imaginaire'),
        tag('CityName', 'Lyon'),
        tag('PostalZone', '69001'),
        tag('Country/IdentificationCode', 'FR'),
      ]),
      bill.sellerVat && tag('PartyTaxScheme', [tag('CompanyID', bill.sellerVat), tag('TaxScheme/ID', 'VAT')]),
      entity(bill.sellerName, bill.sellerSiren),
      tag('Contact/ElectronicMail', bill.sellerEmail),
    ]),
    tag('AccountingCustomerParty/Party', [
      tag('PostalAddress/Country/IdentificationCode', 'FR'),
      entity(bill.buyerName, bill.buyerSiren),
    ]),
    tag('PaymentMeans', [
      tag('PaymentMeansCode', bill.iban ? 30 : 1),
      tag('PaymentDueDate', bill.credit && bill.dueDate),
      bill.iban && tag('PayeeFinancialAccount', [tag('ID', bill.iban), tag('FinancialInstitutionBranch/ID', bill.bic)]),
    ]),
    tag('TaxTotal', [
      amount('TaxAmount', bill.vat),
      tag('TaxSubtotal', [amount('TaxableAmount', bill.net), amount('TaxAmount', bill.vat), tax('TaxCategory')]),
    ]),
    tag('LegalMonetaryTotal', [
      amount('LineExtensionAmount', bill.net),
      amount('TaxExclusiveAmount', bill.net),
      amount('TaxInclusiveAmount', bill.total),
      amount('PrepaidAmount', bill.prepaid),
      amount('PayableAmount', bill.due),
    ]),
    tag(`${root}Line`, [
      tag('ID', 1),
      tag(bill.credit ? 'CreditedQuantity' : 'InvoicedQuantity', bill.days, 'unitCode="DAY"'),
      amount('LineExtensionAmount', bill.net),
      tag('Item', [tag('Name', bill.lineName), tax('ClassifiedTaxCategory')]),
      amount('Price/PriceAmount', bill.price),
    ]),
  ];
  const namespaces = [
    `xmlns="${schema}:${root}-2"`,
    `xmlns:cac="${schema}:CommonAggregateComponents-2"`,
    `xmlns:cbc="${schema}:CommonBasicComponents-2"`,
  ];
  return [DECLARATION, `<${root} ${namespaces.join(' ')}>`, ...parts, `</${root}>\n`].filter(Boolean).join('\n');
}

/** One page, with these files inside. Unless it is encrypted, the same arguments give the same bytes. */
export function pdfWith(
  files: Record<string, string | Uint8Array>,
  { words = 'Facture fictive', ...options }: PDFKit.PDFDocumentOptions & { words?: string } = {},
): Promise<Buffer> {
  const made = new Date('2026-11-30T12:00:00Z');
  const pdf = new PDFDocument({ ...options, info: { CreationDate: made } });
  pdf.text(words);
  for (const [name, content] of Object.entries(files)) {
    pdf.file(Buffer.from(content), { name, creationDate: made, modifiedDate: made });
  }
  pdf.end();
  return buffer(pdf);
}

/** Enough of Factur-X to be read: it is not PDF/A. */
export function facturXBill(options: BillOptions = {}): Promise<Buffer> {
  return pdfWith({ 'factur-x.xml': ciiBill(options) });
}

export function plainPdf(words?: string): Promise<Buffer> {
  return pdfWith({}, { words });
}
