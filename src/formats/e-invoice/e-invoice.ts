import type { Day } from '../../domain/calendar.ts';
import { documentKinds } from '../../domain/documents/kinds.ts';
import { legalStatus } from '../../domain/documents/legal-identity.ts';
import type { DocumentLine, InvoiceDocument } from '../../domain/documents/printed.ts';
import type { VatCategory, VatShare } from '../../domain/documents/totals.ts';
import { exemptCategories } from '../../domain/documents/vat.ts';
import { type Decimal, decimal, exact, type Minor, sum, sumOf, toFixed } from '../../domain/money.ts';
import { oneLine } from '../../domain/plain-text.ts';
import { refused } from '../../domain/problem.ts';
import { eInvoiceProblemText, eInvoiceText as words } from '../../i18n/documents/e-invoice.ts';
import { type Translate, translator } from '../../i18n/text.ts';
import { checkEInvoice } from './check.ts';
import { type TradeParty, tradeParty } from './trade-party.ts';
import { exemptionCodes, isOutsideVat } from './vat-categories.ts';

export const SPECIFICATION = 'urn:cen.eu:en16931:2017';
export const CREDIT_TRANSFER = '30';

export interface Tax {
  readonly category: VatCategory;
  /** Empty outside the scope of VAT. */
  readonly rate: Decimal;
}

export interface Line extends Tax {
  readonly id: string;
  readonly reference: string;
  readonly name: string;
  readonly description: string;
  readonly quantity: Decimal;
  readonly unitCode: string;
  readonly price: Decimal;
  readonly net: Decimal;
}

export interface Breakdown extends Tax {
  readonly base: Decimal;
  readonly vat: Decimal;
  readonly reason: string;
  readonly reasonCode: string;
}

export interface Adjustment extends Tax {
  readonly isCharge: boolean;
  readonly amount: Decimal;
  readonly reason: string;
}

export interface Note {
  readonly subject: string;
  readonly content: string;
}

type Total = 'lines' | 'allowances' | 'charges' | 'net' | 'vat' | 'gross' | 'prepaid' | 'due';

/** A document in the terms of EN 16931, which CII and UBL only spell differently. What is empty is not written. */
export interface EInvoice
  extends Pick<InvoiceDocument, 'kind' | 'number' | 'issueDate' | 'dueDate' | 'servicePeriod'>,
    Pick<InvoiceDocument, 'orderNumber' | 'agreementNumber'> {
  readonly typeCode: string;
  /** The invoice that it corrects, or the deposits that it deducts. */
  readonly preceding: NonNullable<InvoiceDocument['deducts']>;
  readonly billingMode: string;
  readonly currency: string;
  readonly notes: readonly Note[];
  readonly seller: TradeParty;
  readonly sellerStatus: string;
  /** What stands for the VAT number of a seller that has none. */
  readonly sellerTaxId: string;
  readonly buyer: TradeParty;
  readonly deliveryDate: Day;
  /** An intra-Community supply must say where it went. */
  readonly deliveredTo: TradeParty | null;
  readonly payment: { readonly iban: string; readonly bic: string } | null;
  readonly paymentTerms: string;
  readonly vatOnDebits: boolean;
  readonly lines: readonly Line[];
  readonly adjustments: readonly Adjustment[];
  readonly breakdown: readonly Breakdown[];
  readonly totals: Readonly<Record<Total, Decimal>>;
  readonly homeVat: { readonly currency: string; readonly amount: Decimal } | null;
}

/** A French billing mode is one of these letters, then 1, or 4 for an invoice that deducts a deposit. */
const supplyLetters = { services: 'S', goods: 'B', both: 'M' } as const;
const unitCodes = { day: 'DAY', hour: 'HUR', piece: 'C62' } as const;

/**
 * Only payments lower what an e-invoice asks for. The buyer's system deducts credit notes by itself, as documents of
 * their own.
 */
export function asExchanged(document: InvoiceDocument): InvoiceDocument {
  const { asksPayment } = documentKinds[document.kind];
  const paidMinor = asksPayment ? Math.max(0, Math.min(document.paidMinor, document.totalMinor)) : 0;
  return { ...document, paidMinor, creditedMinor: 0, dueMinor: document.totalMinor - paidMinor };
}

export function eInvoiceOf(document: InvoiceDocument): EInvoice {
  const {
    kind,
    number,
    issueDate,
    servicePeriod,
    corrects,
    orderNumber,
    agreementNumber,
    homeVat,
    deducts = [],
  } = document;
  if (document.draft) throw refused('e-invoice-draft', eInvoiceProblemText.draft({ number: oneLine(number) }));
  checkEInvoice(document);
  const { asksPayment, eInvoice } = documentKinds[kind];
  const dueDate = asksPayment ? document.dueDate : null;
  const t = translator(document.stationery.language);
  const outsideVat = isOutsideVat(document);
  const seller = tradeParty(document.seller, outsideVat);
  const buyer = tradeParty(document.buyer, outsideVat);
  const intraCommunity = document.vatBreakdown.some(({ category }) => category === 'K');
  return {
    kind,
    number,
    issueDate,
    dueDate,
    servicePeriod,
    preceding: corrects ? [corrects] : deducts,
    orderNumber,
    agreementNumber,
    seller,
    buyer,
    typeCode: eInvoice.typeCode,
    billingMode: `${supplyLetters[document.supply]}${deducts.length > 0 ? 4 : 1}`,
    currency: document.currency.code,
    notes: notesOf(document),
    sellerStatus: legalStatus(seller, t).join(', '),
    sellerTaxId: outsideVat || seller.vatNumber ? '' : seller.legalId.id,
    deliveryDate: servicePeriod?.end ?? corrects?.issueDate ?? issueDate,
    deliveredTo: intraCommunity ? buyer : null,
    payment: asksPayment && seller.iban ? { iban: seller.iban, bic: seller.bic } : null,
    paymentTerms: dueDate ? '' : t(eInvoice.undatedTerms),
    vatOnDebits: document.terms.vatOnDebits.trim() !== '',
    lines: document.lines.map((line, index) => lineOf(line, index, document)),
    adjustments: adjustmentsOf(document, t),
    breakdown: breakdownOf(document),
    totals: totalsOf(asExchanged(document)),
    homeVat:
      homeVat && homeVat.currency.code !== document.currency.code
        ? { currency: homeVat.currency.code, amount: toFixed(homeVat.vatMinor, homeVat.currency.precision) }
        : null,
  };
}

function amount(minor: Minor, { currency }: InvoiceDocument): Decimal {
  return toFixed(minor, currency.precision);
}

function taxOf({ category, rate }: Tax): Tax {
  return { category, rate: category === 'O' ? '' : decimal(rate) };
}

function notesOf({ notes, terms, vatBreakdown }: InvoiceDocument): Note[] {
  const zeroRated = vatBreakdown.filter(({ category }) => category === 'Z');
  return [
    { subject: 'AAI', content: notes },
    { subject: 'PMD', content: terms.latePayment },
    { subject: 'PMT', content: terms.recoveryFee },
    { subject: 'AAB', content: terms.earlyPayment },
    { subject: 'REG', content: terms.vatOnDebits },
    ...zeroRated.map(({ exemptionReason }) => ({ subject: 'REG', content: exemptionReason })),
  ].filter(({ content }) => content.trim());
}

function lineOf(line: DocumentLine, index: number, document: InvoiceDocument): Line {
  // A price may not be negative, so the quantity takes its sign.
  const sign = exact(line.price).lt(0) ? -1 : 1;
  return {
    ...taxOf(line),
    id: String(index + 1),
    reference: line.reference,
    name: oneLine(line.name),
    description: line.detail ?? '',
    quantity: decimal(exact(line.quantity).times(sign)),
    unitCode: unitCodes[line.unit],
    price: decimal(exact(line.price).times(sign)),
    net: amount(line.netMinor, document),
  };
}

/** What the discount did to a rate's base. It raises a base that was negative, and is then a charge. */
function changeMinor(share: VatShare, { lines }: InvoiceDocument): Minor {
  const atRate = lines.filter((line) => line.category === share.category && exact(line.rate).eq(share.rate));
  return share.baseMinor - sumOf(atRate, 'netMinor');
}

function adjustmentsOf(document: InvoiceDocument, t: Translate): Adjustment[] {
  return document.vatBreakdown.flatMap((share) => {
    const change = changeMinor(share, document);
    if (change === 0) return [];
    const reason = t(change > 0 ? words.adjustment : words.discount);
    return [{ ...taxOf(share), isCharge: change > 0, amount: amount(Math.abs(change), document), reason }];
  });
}

function breakdownOf(document: InvoiceDocument): Breakdown[] {
  return document.vatBreakdown.map((share) => ({
    ...taxOf(share),
    base: amount(share.baseMinor, document),
    vat: amount(share.vatMinor, document),
    reason: exemptCategories.includes(share.category) ? share.exemptionReason : '',
    reasonCode: exemptionCodes[share.category] ?? '',
  }));
}

function totalsOf(document: InvoiceDocument): EInvoice['totals'] {
  const { vatBreakdown } = document;
  const changes = vatBreakdown.map((share) => changeMinor(share, document));
  const unlessZero = (minor: Minor): Decimal => (minor === 0 ? '' : amount(minor, document));
  return {
    lines: amount(document.subtotalMinor, document),
    allowances: unlessZero(-sum(changes.filter((change) => change < 0))),
    charges: unlessZero(sum(changes.filter((change) => change > 0))),
    net: amount(sumOf(vatBreakdown, 'baseMinor'), document),
    vat: amount(sumOf(vatBreakdown, 'vatMinor'), document),
    gross: amount(document.totalMinor, document),
    prepaid: unlessZero(document.paidMinor),
    due: amount(document.dueMinor, document),
  };
}
