import type { Decimal } from '../../../domain/money.ts';
import type { ReceivedInvoice } from '../../../domain/purchases/received-invoice.ts';
import type { XmlNode } from './xml-tree.ts';

// What either syntax says, before anything is checked, worked out or turned round.

export interface StatedParty {
  readonly name: string | null;
  /** Its legal registration. This and the other identifiers may have a `schemeID`. */
  readonly registration: XmlNode | undefined;
  readonly identifiers: readonly XmlNode[];
  readonly vatNumber: string | null;
  readonly email: string | null;
  readonly electronicAddress: XmlNode | undefined;
  readonly street: readonly (string | null)[];
  readonly postalCode: string | null;
  readonly city: string | null;
  readonly country: string | null;
}

export interface StatedPeriod {
  readonly start: string | null;
  readonly end: string | null;
}

export interface StatedLine {
  readonly name: string | null;
  readonly quantity: Decimal | null;
  readonly unit: string | null;
  readonly price: Decimal | null;
  /** How many units the price is for. */
  readonly priceQuantity: Decimal | null;
  readonly net: Decimal | null;
  readonly vatRate: Decimal | null;
  readonly period: StatedPeriod;
}

/** An allowance or a charge on the whole invoice. */
export interface StatedAdjustment {
  readonly isCharge: boolean;
  readonly name: string | null;
  readonly amount: Decimal | null;
  readonly vatRate: Decimal | null;
}

export interface StatedVat {
  readonly rate: Decimal | null;
  readonly category: string | null;
  readonly base: Decimal | null;
  readonly vat: Decimal | null;
}

type AsStated =
  | 'syntax'
  | 'profile'
  | 'orderNumber'
  | 'contractNumber'
  | 'buyerReference'
  | 'precedingNumber'
  | 'paymentReference'
  | 'notes'
  | 'vatOnDebits';

export interface StatedInvoice {
  /** What needs no more work. */
  readonly plain: Pick<ReceivedInvoice, AsStated>;
  readonly typeCode: string | null;
  /** UBL has a document of that name, whatever its type code. */
  readonly isCreditNote: boolean;
  /** XRechnung's extension adds to what is due the sums that the seller collects for others. */
  readonly mayCollectForOthers: boolean;
  readonly number: string | null;
  readonly date: string | null;
  readonly dueDate: string | null;
  readonly currency: string | null;
  readonly seller: StatedParty;
  readonly buyer: StatedParty;
  readonly period: StatedPeriod;
  readonly accounts: readonly { readonly id: string | null; readonly bic: string | null }[];
  readonly lines: readonly StatedLine[];
  readonly adjustments: readonly StatedAdjustment[];
  readonly vat: readonly StatedVat[];
  readonly totals: Readonly<Record<'net' | 'vat' | 'total' | 'prepaid' | 'rounding' | 'due', Decimal | null>>;
}
