import type { Day } from '../calendar.ts';
import type { EAddress } from '../documents/e-address.ts';
import type { Decimal } from '../money.ts';

export interface Correspondent {
  readonly name: string;
  /** Blank for one that is abroad. */
  readonly siren: string;
  readonly address: EAddress;
}

/** An invoice, as a status message names it. */
export interface Named {
  readonly number: string;
  readonly date: Day;
  readonly typeCode: string;
  readonly currency: string;
  readonly seller: Correspondent;
  readonly buyer: Correspondent;
}

export function isInternational({ seller, buyer }: Named): boolean {
  return !seller.siren || !buyer.siren;
}

export interface StatusToSend {
  readonly id: string;
  readonly code: string;
  readonly from: 'seller' | 'buyer';
  readonly invoice: Named;
  /** Both as `YYYYMMDDHHMMSS`: when it is stated, and when the platform took the invoice. */
  readonly at: string;
  readonly invoiceAt: string;
  readonly reason?: { readonly code: string; readonly words: string } | undefined;
  /** With VAT. A payment that was cashed has one for each rate. */
  readonly amounts: readonly { readonly amount: Decimal; readonly rate: Decimal | null; readonly date: Day }[];
}

export interface ReceivedStatus {
  readonly code: string;
  /** In its author's words. */
  readonly label: string;
  readonly at: string;
  readonly number: string;
  readonly date: Day | null;
  readonly sellerSiren: string | null;
  readonly reasons: readonly { readonly code: string; readonly words: string }[];
  readonly amounts: readonly { readonly type: string; readonly amount: Decimal; readonly rate: Decimal | null }[];
}
