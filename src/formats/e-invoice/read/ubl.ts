import { dueOnInvoiceDate } from '../vat-categories.ts';
import type { StatedInvoice, StatedLine, StatedParty, StatedPeriod } from './stated.ts';
import { amountIn, code, countedLines, figure, isTrue, label, paragraphs } from './values.ts';
import { all, first, type XmlNode } from './xml-tree.ts';

/** What stands for the buyer's order where only the seller's is known, as UBL demands one. */
const NO_ORDER = 'NA';

/** An OASIS UBL 2 `Invoice` or `CreditNote`. */
export function readUbl(root: XmlNode): StatedInvoice {
  const currency = code(root, 'DocumentCurrencyCode');
  const totals = first(root, 'LegalMonetaryTotal');
  const taxTotals = all(root, 'TaxTotal').filter((total) => amountIn(currency, all(total, 'TaxAmount')));
  const taxTotal = taxTotals.find((total) => first(total, 'TaxSubtotal')) ?? taxTotals[0];
  const orderNumber = code(root, 'OrderReference/ID');
  return {
    plain: {
      syntax: 'ubl',
      profile: code(root, 'CustomizationID'),
      orderNumber: orderNumber === NO_ORDER ? null : orderNumber,
      contractNumber: code(root, 'ContractDocumentReference/ID'),
      buyerReference: code(root, 'BuyerReference'),
      precedingNumber: code(root, 'BillingReference/InvoiceDocumentReference/ID'),
      paymentReference: code(root, 'PaymentMeans/PaymentID'),
      notes: paragraphs(root, 'Note').map(withoutSubject).filter(Boolean),
      vatOnDebits: code(root, 'InvoicePeriod/DescriptionCode') === dueOnInvoiceDate.ubl,
    },
    typeCode: code(root, 'InvoiceTypeCode', 'CreditNoteTypeCode'),
    isCreditNote: root.name === 'CreditNote',
    mayCollectForOthers: first(root, 'PrepaidPayment') !== undefined,
    number: code(root, 'ID'),
    date: code(root, 'IssueDate'),
    dueDate: code(root, 'DueDate', 'PaymentMeans/PaymentDueDate', 'PaymentTerms/PaymentDueDate'),
    currency,
    seller: party(first(root, 'AccountingSupplierParty/Party')),
    buyer: party(first(root, 'AccountingCustomerParty/Party')),
    period: period(root),
    accounts: all(root, 'PaymentMeans/PayeeFinancialAccount').map((account) => ({
      id: code(account, 'ID'),
      bic: code(account, 'FinancialInstitutionBranch/FinancialInstitution/ID', 'FinancialInstitutionBranch/ID'),
    })),
    lines: countedLines(all(root, 'InvoiceLine', 'CreditNoteLine')).map(line),
    adjustments: all(root, 'AllowanceCharge').map((adjustment) => ({
      isCharge: isTrue(code(adjustment, 'ChargeIndicator')),
      name: label(adjustment, 'AllowanceChargeReason'),
      amount: figure(adjustment, 'Amount'),
      vatRate: figure(adjustment, 'TaxCategory/Percent'),
    })),
    vat: all(taxTotal, 'TaxSubtotal').map((share) => ({
      rate: figure(share, 'TaxCategory/Percent', 'Percent'),
      category: code(share, 'TaxCategory/ID'),
      base: figure(share, 'TaxableAmount'),
      vat: figure(share, 'TaxAmount'),
    })),
    totals: {
      net: figure(totals, 'TaxExclusiveAmount'),
      vat: figure(taxTotal, 'TaxAmount'),
      total: figure(totals, 'TaxInclusiveAmount'),
      prepaid: figure(totals, 'PrepaidAmount'),
      rounding: figure(totals, 'PayableRoundingAmount'),
      due: figure(totals, 'PayableAmount'),
    },
  };
}

/** A note starts with the code of its subject, such as `#PMT#`. */
function withoutSubject(note: string): string {
  return note.replace(/^#(?:[A-Z]{3})?#\s*/, '');
}

function period(from: XmlNode): StatedPeriod {
  return { start: code(from, 'InvoicePeriod/StartDate'), end: code(from, 'InvoicePeriod/EndDate') };
}

function party(who: XmlNode | undefined): StatedParty {
  const address = first(who, 'PostalAddress');
  const vat = all(who, 'PartyTaxScheme').find((scheme) => code(scheme, 'TaxScheme/ID')?.toUpperCase() === 'VAT');
  return {
    name: label(who, 'PartyLegalEntity/RegistrationName', 'PartyName/Name'),
    registration: first(who, 'PartyLegalEntity/CompanyID'),
    identifiers: all(who, 'PartyIdentification/ID'),
    vatNumber: code(vat, 'CompanyID'),
    email: code(who, 'Contact/ElectronicMail'),
    electronicAddress: first(who, 'EndpointID'),
    street: ['StreetName', 'AdditionalStreetName', 'AddressLine/Line'].map((path) => label(address, path)),
    postalCode: label(address, 'PostalZone'),
    city: label(address, 'CityName'),
    country: code(address, 'Country/IdentificationCode'),
  };
}

function line(item: XmlNode): StatedLine {
  const quantity = first(item, 'InvoicedQuantity', 'CreditedQuantity');
  return {
    name: label(item, 'Item/Name', 'Item/Description'),
    quantity: figure(quantity),
    unit: quantity?.attributes.unitCode ?? null,
    price: figure(item, 'Price/PriceAmount'),
    priceQuantity: figure(item, 'Price/BaseQuantity'),
    net: figure(item, 'LineExtensionAmount'),
    vatRate: figure(item, 'Item/ClassifiedTaxCategory/Percent'),
    period: period(item),
  };
}
