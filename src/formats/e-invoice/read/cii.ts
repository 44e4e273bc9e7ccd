import { dueOnInvoiceDate } from '../vat-categories.ts';
import type { StatedAdjustment, StatedInvoice, StatedLine, StatedParty, StatedPeriod } from './stated.ts';
import { amountIn, code, countedLines, figure, isTrue, label, paragraphs } from './values.ts';
import { all, first, type XmlNode } from './xml-tree.ts';

/** UN/CEFACT Cross Industry Invoice, in any profile of Factur-X. */
export function readCii(root: XmlNode): StatedInvoice {
  const header = first(root, 'ExchangedDocument');
  const transaction = first(root, 'SupplyChainTradeTransaction');
  const agreement = first(transaction, 'ApplicableHeaderTradeAgreement');
  const settlement = first(transaction, 'ApplicableHeaderTradeSettlement');
  const totals = first(settlement, 'SpecifiedTradeSettlementHeaderMonetarySummation');
  const taxes = all(settlement, 'ApplicableTradeTax');
  const currency = code(settlement, 'InvoiceCurrencyCode');
  return {
    plain: {
      syntax: 'cii',
      profile: code(root, 'ExchangedDocumentContext/GuidelineSpecifiedDocumentContextParameter/ID'),
      orderNumber: code(agreement, 'BuyerOrderReferencedDocument/IssuerAssignedID'),
      contractNumber: code(agreement, 'ContractReferencedDocument/IssuerAssignedID'),
      buyerReference: code(agreement, 'BuyerReference'),
      precedingNumber: code(settlement, 'InvoiceReferencedDocument/IssuerAssignedID'),
      paymentReference: code(settlement, 'PaymentReference'),
      notes: paragraphs(header, 'IncludedNote/Content'),
      vatOnDebits: taxes.some((tax) => code(tax, 'DueDateTypeCode') === dueOnInvoiceDate.cii),
    },
    typeCode: code(header, 'TypeCode'),
    isCreditNote: false,
    mayCollectForOthers: false,
    number: code(header, 'ID'),
    date: date(header, 'IssueDateTime'),
    dueDate: date(settlement, 'SpecifiedTradePaymentTerms/DueDateDateTime'),
    currency,
    seller: party(first(agreement, 'SellerTradeParty')),
    buyer: party(first(agreement, 'BuyerTradeParty')),
    period: period(settlement),
    accounts: all(settlement, 'SpecifiedTradeSettlementPaymentMeans').flatMap((means) => {
      const bic = code(means, 'PayeeSpecifiedCreditorFinancialInstitution/BICID');
      const accounts = all(means, 'PayeePartyCreditorFinancialAccount');
      return accounts.map((account) => ({ id: code(account, 'IBANID', 'ProprietaryID'), bic }));
    }),
    lines: countedLines(all(transaction, 'IncludedSupplyChainTradeLineItem')).filter(isBilled).map(line),
    adjustments: [
      ...all(settlement, 'SpecifiedTradeAllowanceCharge').map(allowanceOrCharge),
      ...all(settlement, 'SpecifiedLogisticsServiceCharge').map(logisticsCharge),
    ],
    vat: taxes.map((tax) => ({
      rate: figure(tax, 'RateApplicablePercent'),
      category: code(tax, 'CategoryCode'),
      base: figure(tax, 'BasisAmount'),
      vat: figure(tax, 'CalculatedAmount'),
    })),
    totals: {
      net: figure(totals, 'TaxBasisTotalAmount'),
      vat: figure(amountIn(currency, all(totals, 'TaxTotalAmount'))),
      total: figure(amountIn(currency, all(totals, 'GrandTotalAmount'))),
      prepaid: figure(totals, 'TotalPrepaidAmount'),
      rounding: figure(totals, 'RoundingAmount'),
      due: figure(totals, 'DuePayableAmount'),
    },
  };
}

function date(from: XmlNode | undefined, path: string): string | null {
  return code(from, `${path}/DateTimeString`, `${path}/DateTime`);
}

function period(settlement: XmlNode | undefined): StatedPeriod {
  return {
    start: date(settlement, 'BillingSpecifiedPeriod/StartDateTime'),
    end: date(settlement, 'BillingSpecifiedPeriod/EndDateTime'),
  };
}

function party(who: XmlNode | undefined): StatedParty {
  const address = first(who, 'PostalTradeAddress');
  return {
    name: label(who, 'Name', 'SpecifiedLegalOrganization/TradingBusinessName'),
    registration: first(who, 'SpecifiedLegalOrganization/ID'),
    identifiers: all(who, 'GlobalID', 'ID'),
    vatNumber: code(all(who, 'SpecifiedTaxRegistration/ID').find(({ attributes }) => attributes.schemeID === 'VA')),
    email: code(who, 'DefinedTradeContact/EmailURIUniversalCommunication/URIID'),
    electronicAddress: first(who, 'URIUniversalCommunication/URIID'),
    street: ['LineOne', 'LineTwo', 'LineThree'].map((name) => label(address, name)),
    postalCode: label(address, 'PostcodeCode'),
    city: label(address, 'CityName'),
    country: code(address, 'CountryID'),
  };
}

/** The EXTENDED profile also has lines that add up others, or only inform. */
function isBilled(item: XmlNode): boolean {
  const role = code(item, 'AssociatedDocumentLineDocument/LineStatusReasonCode');
  return role !== 'GROUP' && role !== 'INFORMATION';
}

function line(item: XmlNode): StatedLine {
  const quantity = first(item, 'SpecifiedLineTradeDelivery/BilledQuantity');
  const price = first(item, 'SpecifiedLineTradeAgreement/NetPriceProductTradePrice');
  const settlement = first(item, 'SpecifiedLineTradeSettlement');
  return {
    name: label(item, 'SpecifiedTradeProduct/Name', 'SpecifiedTradeProduct/Description'),
    quantity: figure(quantity),
    unit: quantity?.attributes.unitCode ?? null,
    price: figure(price, 'ChargeAmount'),
    priceQuantity: figure(price, 'BasisQuantity'),
    net: figure(settlement, 'SpecifiedTradeSettlementLineMonetarySummation/LineTotalAmount'),
    vatRate: figure(settlement, 'ApplicableTradeTax/RateApplicablePercent'),
    period: period(settlement),
  };
}

function allowanceOrCharge(adjustment: XmlNode): StatedAdjustment {
  return {
    isCharge: isTrue(code(adjustment, 'ChargeIndicator/Indicator', 'ChargeIndicator/IndicatorString')),
    name: label(adjustment, 'Reason'),
    amount: figure(adjustment, 'ActualAmount'),
    vatRate: figure(adjustment, 'CategoryTradeTax/RateApplicablePercent'),
  };
}

function logisticsCharge(charge: XmlNode): StatedAdjustment {
  return {
    isCharge: true,
    name: label(charge, 'Description'),
    amount: figure(charge, 'AppliedAmount'),
    vatRate: figure(charge, 'AppliedTradeTax/RateApplicablePercent'),
  };
}
