import type { Day, Month, Period } from '../calendar.ts';
import type { CurrencyFormat } from '../display.ts';
import type { Decimal, Minor } from '../money.ts';
import type { ServiceUnit } from '../work/services.ts';
import type { DocumentKind } from './kinds.ts';
import type { VatCategory, VatShare } from './totals.ts';
import type { LineUnit } from './units.ts';

/** A seller or a buyer as a document names them. What is unknown is the empty string. */
export interface Party {
  readonly name: string;
  readonly contactName: string;
  readonly address: string;
  readonly address2: string;
  readonly postalCode: string;
  readonly city: string;
  /** As it was entered: a code such as `FR`, or a name. */
  readonly country: string;
  readonly email: string;
  readonly phone: string;
  /** A SIREN or SIRET in France, free text elsewhere. */
  readonly registration: string;
  readonly vatNumber: string;
  readonly legalForm: string;
  readonly capital: string;
  readonly rcs: string;
  readonly iban: string;
  readonly bic: string;
  /** What a buyer wants quoted on every invoice, such as the code of a department. */
  readonly buyerReference: string;
  /** Where a buyer's e-invoices are routed, if not by its SIREN or its e-mail address. */
  readonly eAddress: string;
}

/** How a company wants its documents to read. */
export interface Stationery {
  readonly language: string;
  /** The reader's language is not the one in which the company types. */
  readonly isTranslated?: boolean;
  readonly dateFormat: string;
  readonly percentPosition: 'left' | 'right';
  /** PNG or JPEG. */
  readonly logo: Uint8Array | null;
  /** The path of a font file to use in place of the built-in one. */
  readonly font: string | null;
}

export interface DocumentLine {
  readonly reference: string;
  readonly name: string;
  /** Shown under the name, such as whose month it is. */
  readonly detail?: string;
  readonly quantity: Decimal;
  readonly price: Decimal;
  readonly unit: LineUnit;
  readonly rate: Decimal;
  readonly category: VatCategory;
  readonly netMinor: Minor;
}

/** The terms of payment that French law has an invoice state, in the company's own words. Empty when not stated. */
export interface PaymentTerms {
  readonly latePayment: string;
  readonly recoveryFee: string;
  readonly earlyPayment: string;
  readonly vatOnDebits: string;
}

/** All that a PDF or an e-invoice says of an invoice or a credit note. A credit note's amounts are positive. */
export interface InvoiceDocument {
  readonly kind: DocumentKind;
  readonly draft: boolean;
  readonly number: string;
  readonly issueDate: Day;
  readonly dueDate: Day | null;
  readonly orderNumber: string;
  readonly agreementNumber: string;
  readonly servicePeriod: Period | null;
  readonly supply: 'services' | 'goods' | 'both';
  /** The invoice that a credit note corrects. */
  readonly corrects: { readonly number: string; readonly issueDate: Day } | null;
  /** The deposit invoices that its lines deduct. */
  readonly deducts?: readonly { readonly number: string; readonly issueDate: Day }[];
  readonly seller: Party;
  readonly buyer: Party;
  readonly currency: CurrencyFormat & { readonly code: string };
  /** The column headings that the company chose. Empty for the usual ones, in the document's language. */
  readonly headings: { readonly item: string; readonly quantity: string; readonly price: string };
  readonly lines: readonly DocumentLine[];
  readonly subtotalMinor: Minor;
  /** After the discount. The discount before tax is the subtotal less these bases. */
  readonly vatBreakdown: readonly (VatShare & { readonly exemptionReason: string })[];
  readonly totalMinor: Minor;
  readonly paidMinor: Minor;
  readonly creditedMinor: Minor;
  /** What the customer still owes, which a write-off does not lower. */
  readonly dueMinor: Minor;
  /** On a document in a foreign currency: its VAT in the company's own, at the frozen rate. */
  readonly homeVat: {
    readonly currency: CurrencyFormat & { readonly code: string };
    readonly rate: Decimal;
    readonly vatMinor: Minor;
  } | null;
  readonly notes: string;
  readonly terms: PaymentTerms;
  readonly stationery: Stationery;
}

/** What a quote says as an invoice does. It has no e-invoice, and asks for no payment. */
export type PricedDocument = Pick<
  InvoiceDocument,
  | 'number'
  | 'issueDate'
  | 'orderNumber'
  | 'seller'
  | 'buyer'
  | 'currency'
  | 'headings'
  | 'lines'
  | 'subtotalMinor'
  | 'vatBreakdown'
  | 'totalMinor'
  | 'homeVat'
  | 'notes'
  | 'terms'
  | 'stationery'
>;

export interface TimesheetDocument {
  readonly number: string;
  readonly month: Month;
  readonly approved: boolean;
  readonly approvedBy?: string | undefined;
  readonly approvedOn?: Day | undefined;
  readonly seller: Party;
  readonly buyer: Party;
  readonly consultant: string;
  readonly services: readonly {
    readonly agreementNumber: string;
    readonly orderNumber: string;
    readonly name: string;
    readonly unit: ServiceUnit;
    readonly entries: readonly { readonly dayOfMonth: number; readonly day: Decimal }[];
  }[];
  readonly holidays: readonly Day[];
  readonly notes: string;
  readonly decimalMark: string;
  readonly stationery: Stationery;
}
