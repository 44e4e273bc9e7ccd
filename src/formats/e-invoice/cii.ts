import type { InvoiceDocument } from '../../domain/documents/printed.ts';
import { date, documentContext, ram, serializeMessage } from './cefact.ts';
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
import { type Child, element } from './xml.ts';

/** UN/CEFACT Cross Industry Invoice, the XML of Factur-X. The schema fixes the order of every element. */
export function toCii(document: InvoiceDocument): string {
  const invoice = eInvoiceOf(document);
  const context = documentContext(invoice.billingMode, SPECIFICATION);
  const header = element('rsm:ExchangedDocument', [
    ram('ID', invoice.number),
    ram('TypeCode', invoice.typeCode),
    date('IssueDateTime', invoice.issueDate),
    ...invoice.notes.map((note) =>
      ram('IncludedNote', [ram('Content', note.content), ram('SubjectCode', note.subject)]),
    ),
  ]);
  const transaction = element('rsm:SupplyChainTradeTransaction', [
    ...invoice.lines.map(lineItem),
    agreement(invoice),
    delivery(invoice),
    settlement(invoice),
  ]);
  return serializeMessage('CrossIndustryInvoice', [context, header, transaction]);
}

function identifier(name: string, { id, scheme }: Identifier): Child {
  return ram(name, id, { schemeID: scheme });
}

function tax(name: string, { category, rate }: Tax): Child {
  return ram(name, [ram('TypeCode', 'VAT'), ram('CategoryCode', category), ram('RateApplicablePercent', rate)]);
}

function lineItem(line: Line): Child {
  return ram('IncludedSupplyChainTradeLineItem', [
    ram('AssociatedDocumentLineDocument', [ram('LineID', line.id)]),
    ram('SpecifiedTradeProduct', [
      ram('SellerAssignedID', line.reference),
      ram('Name', line.name),
      ram('Description', line.description),
    ]),
    ram('SpecifiedLineTradeAgreement', [ram('NetPriceProductTradePrice', [ram('ChargeAmount', line.price)])]),
    ram('SpecifiedLineTradeDelivery', [ram('BilledQuantity', line.quantity, { unitCode: line.unitCode })]),
    ram('SpecifiedLineTradeSettlement', [
      tax('ApplicableTradeTax', line),
      ram('SpecifiedTradeSettlementLineMonetarySummation', [ram('LineTotalAmount', line.net)]),
    ]),
  ]);
}

function agreement(invoice: EInvoice): Child {
  return ram('ApplicableHeaderTradeAgreement', [
    ram('BuyerReference', invoice.buyer.buyerReference),
    ram('SellerTradeParty', party(invoice.seller, invoice.sellerStatus, invoice.sellerTaxId)),
    ram('BuyerTradeParty', party(invoice.buyer)),
    ram('BuyerOrderReferencedDocument', [ram('IssuerAssignedID', invoice.orderNumber)]),
    ram('ContractReferencedDocument', [ram('IssuerAssignedID', invoice.agreementNumber)]),
  ]);
}

function party(who: TradeParty, status = '', taxId = ''): Child[] {
  return [
    identifier('GlobalID', who.siret),
    ram('Name', who.name),
    ram('Description', status),
    ram('SpecifiedLegalOrganization', [identifier('ID', who.legalId)]),
    ram('DefinedTradeContact', [
      ram('PersonName', who.contactName),
      ram('TelephoneUniversalCommunication', [ram('CompleteNumber', who.phone)]),
      ram('EmailURIUniversalCommunication', [ram('URIID', who.email)]),
    ]),
    address(who),
    ram('URIUniversalCommunication', [identifier('URIID', who.electronicAddress)]),
    ram('SpecifiedTaxRegistration', [ram('ID', who.vatNumber, { schemeID: 'VA' })]),
    ram('SpecifiedTaxRegistration', [ram('ID', taxId, { schemeID: 'FC' })]),
  ];
}

function address(who: TradeParty): Child {
  return ram('PostalTradeAddress', [
    ram('PostcodeCode', who.postalCode),
    ram('LineOne', who.address),
    ram('LineTwo', who.address2),
    ram('CityName', who.city),
    ram('CountryID', who.country),
  ]);
}

function delivery({ deliveredTo, deliveryDate }: EInvoice): Child {
  return ram('ApplicableHeaderTradeDelivery', [
    deliveredTo && ram('ShipToTradeParty', [ram('Name', deliveredTo.name), address(deliveredTo)]),
    ram('ActualDeliverySupplyChainEvent', [date('OccurrenceDateTime', deliveryDate)]),
  ]);
}

function settlement(invoice: EInvoice): Child {
  const { payment, servicePeriod: period, preceding } = invoice;
  return ram('ApplicableHeaderTradeSettlement', [
    payment && ram('PaymentReference', invoice.number),
    ram('TaxCurrencyCode', invoice.homeVat?.currency ?? ''),
    ram('InvoiceCurrencyCode', invoice.currency),
    payment &&
      ram('SpecifiedTradeSettlementPaymentMeans', [
        ram('TypeCode', CREDIT_TRANSFER),
        ram('PayeePartyCreditorFinancialAccount', [ram('IBANID', payment.iban)]),
        ram('PayeeSpecifiedCreditorFinancialInstitution', [ram('BICID', payment.bic)]),
      ]),
    ...invoice.breakdown.map((share) => breakdown(share, invoice)),
    period && ram('BillingSpecifiedPeriod', [date('StartDateTime', period.start), date('EndDateTime', period.end)]),
    ...invoice.adjustments.map(allowanceOrCharge),
    ram('SpecifiedTradePaymentTerms', [
      ram('Description', invoice.paymentTerms),
      date('DueDateDateTime', invoice.dueDate),
    ]),
    summation(invoice),
    ...preceding.map(({ number, issueDate }) =>
      ram('InvoiceReferencedDocument', [
        ram('IssuerAssignedID', number),
        date('FormattedIssueDateTime', issueDate, 'qdt'),
      ]),
    ),
  ]);
}

function breakdown(share: Breakdown, { vatOnDebits }: EInvoice): Child {
  return ram('ApplicableTradeTax', [
    ram('CalculatedAmount', share.vat),
    ram('TypeCode', 'VAT'),
    ram('ExemptionReason', share.reason),
    ram('BasisAmount', share.base),
    ram('CategoryCode', share.category),
    ram('ExemptionReasonCode', share.reasonCode),
    vatOnDebits && ram('DueDateTypeCode', dueOnInvoiceDate.cii),
    ram('RateApplicablePercent', share.rate),
  ]);
}

function allowanceOrCharge(adjustment: Adjustment): Child {
  return ram('SpecifiedTradeAllowanceCharge', [
    ram('ChargeIndicator', [element('udt:Indicator', String(adjustment.isCharge))]),
    ram('ActualAmount', adjustment.amount),
    ram('Reason', adjustment.reason),
    tax('CategoryTradeTax', adjustment),
  ]);
}

function summation({ totals, currency, homeVat }: EInvoice): Child {
  return ram('SpecifiedTradeSettlementHeaderMonetarySummation', [
    ram('LineTotalAmount', totals.lines),
    ram('ChargeTotalAmount', totals.charges),
    ram('AllowanceTotalAmount', totals.allowances),
    ram('TaxBasisTotalAmount', totals.net),
    ram('TaxTotalAmount', totals.vat, { currencyID: currency }),
    homeVat && ram('TaxTotalAmount', homeVat.amount, { currencyID: homeVat.currency }),
    ram('GrandTotalAmount', totals.gross),
    ram('TotalPrepaidAmount', totals.prepaid),
    ram('DuePayableAmount', totals.due),
  ]);
}
