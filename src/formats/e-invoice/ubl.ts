import { documentKinds } from '../../domain/documents/kinds.ts';
import type { InvoiceDocument } from '../../domain/documents/printed.ts';
import type { Decimal } from '../../domain/money.ts';
import {
  type Adjustment,
  type Breakdown,
  CREDIT_TRANSFER,
  type EInvoice,
  eInvoiceOf,
  type Line,
  SPECIFICATION,
  type Tax,
} from './e-invoice.ts';
import type { Identifier, TradeParty } from './trade-party.ts';
import { dueOnInvoiceDate } from './vat-categories.ts';
import { type Child, element, serialize } from './xml.ts';

const SCHEMA = 'urn:oasis:names:specification:ubl:schema:xsd';

const quantityNames = { Invoice: 'InvoicedQuantity', CreditNote: 'CreditedQuantity' } as const;

const cac: typeof element = (name, ...rest) => element(`cac:${name}`, ...rest);
const cbc: typeof element = (name, ...rest) => element(`cbc:${name}`, ...rest);

/** OASIS UBL 2.1. The schema fixes the order of every element. */
export function toUbl(document: InvoiceDocument): string {
  const invoice = eInvoiceOf(document);
  const root = rootOf(invoice);
  const namespaces = {
    xmlns: `${SCHEMA}:${root}-2`,
    'xmlns:cac': `${SCHEMA}:CommonAggregateComponents-2`,
    'xmlns:cbc': `${SCHEMA}:CommonBasicComponents-2`,
  };
  const children = [
    ...header(invoice),
    ...references(invoice),
    cac('AccountingSupplierParty', [party(invoice.seller, invoice.sellerStatus, invoice.sellerTaxId)]),
    cac('AccountingCustomerParty', [party(invoice.buyer)]),
    delivery(invoice),
    paymentMeans(invoice),
    cac('PaymentTerms', [cbc('Note', invoice.paymentTerms)]),
    ...invoice.adjustments.map((adjustment) => allowanceOrCharge(adjustment, invoice)),
    ...taxTotals(invoice),
    monetaryTotal(invoice),
    ...invoice.lines.map((line) => lineItem(line, invoice)),
  ];
  return serialize(root, children, namespaces);
}

/** UBL has two documents, and names some elements after them. */
function rootOf({ kind }: EInvoice): keyof typeof quantityNames {
  return documentKinds[kind].eInvoice.ublDocument;
}

function amount(name: string, value: Decimal, { currency }: { readonly currency: string }): Child {
  return cbc(name, value, { currencyID: currency });
}

function identifier(name: string, { id, scheme }: Identifier): Child {
  return cbc(name, id, { schemeID: scheme });
}

function taxScheme(id: string): Child {
  return cac('TaxScheme', [cbc('ID', id)]);
}

function tax(name: string, { category, rate }: Tax, exemption: readonly Child[] = []): Child {
  return cac(name, [cbc('ID', category), cbc('Percent', rate), ...exemption, taxScheme('VAT')]);
}

function header(invoice: EInvoice): Child[] {
  return [
    cbc('CustomizationID', SPECIFICATION),
    cbc('ProfileID', invoice.billingMode),
    cbc('ID', invoice.number),
    cbc('IssueDate', invoice.issueDate),
    cbc('DueDate', invoice.dueDate ?? ''),
    cbc(`${rootOf(invoice)}TypeCode`, invoice.typeCode),
    ...invoice.notes.map(({ subject, content }) => cbc('Note', `#${subject}#${content}`)),
    cbc('DocumentCurrencyCode', invoice.currency),
    cbc('TaxCurrencyCode', invoice.homeVat?.currency ?? ''),
    cbc('BuyerReference', invoice.buyer.buyerReference),
  ];
}

function references({
  servicePeriod: period,
  vatOnDebits,
  orderNumber,
  preceding,
  agreementNumber,
}: EInvoice): Child[] {
  return [
    cac('InvoicePeriod', [
      period && cbc('StartDate', period.start),
      period && cbc('EndDate', period.end),
      vatOnDebits && cbc('DescriptionCode', dueOnInvoiceDate.ubl),
    ]),
    cac('OrderReference', [cbc('ID', orderNumber)]),
    ...preceding.map(({ number, issueDate }) =>
      cac('BillingReference', [cac('InvoiceDocumentReference', [cbc('ID', number), cbc('IssueDate', issueDate)])]),
    ),
    cac('ContractDocumentReference', [cbc('ID', agreementNumber)]),
  ];
}

function party(who: TradeParty, status = '', taxId = ''): Child {
  const taxRegistration = (id: string, scheme: string): Child =>
    id !== '' && cac('PartyTaxScheme', [cbc('CompanyID', id), taxScheme(scheme)]);
  return cac('Party', [
    identifier('EndpointID', who.electronicAddress),
    cac('PartyIdentification', [identifier('ID', who.siret)]),
    address('PostalAddress', who),
    taxRegistration(who.vatNumber, 'VAT'),
    taxRegistration(taxId, 'LOC'),
    cac('PartyLegalEntity', [
      cbc('RegistrationName', who.name),
      identifier('CompanyID', who.legalId),
      cbc('CompanyLegalForm', status),
    ]),
    cac('Contact', [cbc('Name', who.contactName), cbc('Telephone', who.phone), cbc('ElectronicMail', who.email)]),
  ]);
}

function address(name: string, who: TradeParty): Child {
  return cac(name, [
    cbc('StreetName', who.address),
    cbc('AdditionalStreetName', who.address2),
    cbc('CityName', who.city),
    cbc('PostalZone', who.postalCode),
    cac('Country', [cbc('IdentificationCode', who.country)]),
  ]);
}

function delivery({ deliveredTo, deliveryDate }: EInvoice): Child {
  return cac('Delivery', [
    cbc('ActualDeliveryDate', deliveryDate),
    deliveredTo && cac('DeliveryLocation', [address('Address', deliveredTo)]),
    deliveredTo && cac('DeliveryParty', [cac('PartyName', [cbc('Name', deliveredTo.name)])]),
  ]);
}

function paymentMeans({ payment, number }: EInvoice): Child {
  if (!payment) return null;
  return cac('PaymentMeans', [
    cbc('PaymentMeansCode', CREDIT_TRANSFER),
    cbc('PaymentID', number),
    cac('PayeeFinancialAccount', [
      cbc('ID', payment.iban),
      cac('FinancialInstitutionBranch', [cbc('ID', payment.bic)]),
    ]),
  ]);
}

function allowanceOrCharge(adjustment: Adjustment, invoice: EInvoice): Child {
  return cac('AllowanceCharge', [
    cbc('ChargeIndicator', String(adjustment.isCharge)),
    cbc('AllowanceChargeReason', adjustment.reason),
    amount('Amount', adjustment.amount, invoice),
    tax('TaxCategory', adjustment),
  ]);
}

function taxTotals(invoice: EInvoice): Child[] {
  const { homeVat } = invoice;
  const subtotal = (share: Breakdown): Child =>
    cac('TaxSubtotal', [
      amount('TaxableAmount', share.base, invoice),
      amount('TaxAmount', share.vat, invoice),
      tax('TaxCategory', share, [
        cbc('TaxExemptionReasonCode', share.reasonCode),
        cbc('TaxExemptionReason', share.reason),
      ]),
    ]);
  return [
    cac('TaxTotal', [amount('TaxAmount', invoice.totals.vat, invoice), ...invoice.breakdown.map(subtotal)]),
    homeVat && cac('TaxTotal', [amount('TaxAmount', homeVat.amount, homeVat)]),
  ];
}

function monetaryTotal(invoice: EInvoice): Child {
  const { totals } = invoice;
  return cac('LegalMonetaryTotal', [
    amount('LineExtensionAmount', totals.lines, invoice),
    amount('TaxExclusiveAmount', totals.net, invoice),
    amount('TaxInclusiveAmount', totals.gross, invoice),
    amount('AllowanceTotalAmount', totals.allowances, invoice),
    amount('ChargeTotalAmount', totals.charges, invoice),
    amount('PrepaidAmount', totals.prepaid, invoice),
    amount('PayableAmount', totals.due, invoice),
  ]);
}

function lineItem(line: Line, invoice: EInvoice): Child {
  const root = rootOf(invoice);
  return cac(`${root}Line`, [
    cbc('ID', line.id),
    cbc(quantityNames[root], line.quantity, { unitCode: line.unitCode }),
    amount('LineExtensionAmount', line.net, invoice),
    cac('Item', [
      cbc('Description', line.description),
      cbc('Name', line.name),
      cac('SellersItemIdentification', [cbc('ID', line.reference)]),
      tax('ClassifiedTaxCategory', line),
    ]),
    cac('Price', [amount('PriceAmount', line.price, invoice)]),
  ]);
}
