import type { Day } from '../calendar.ts';
import type { EAddress } from '../documents/e-address.ts';
import type { Decimal, Minor } from '../money.ts';

export interface ReceivedParty {
  name: string;
  siren: string | null;
  vatNumber: string | null;
  email: string | null;
  /** Where its status messages go. */
  eAddress?: EAddress;
  /** The street's lines, joined by commas. */
  address: string | null;
  postalCode: string | null;
  city: string | null;
  /** ISO 3166-1, two letters. */
  country: string | null;
}

export interface ReceivedLine {
  /** Empty where the supplier gives none, and on the line that makes up for the rounding of the others. */
  name: string;
  quantity: Decimal;
  /** A UN/ECE code, such as `DAY` or `HUR`. */
  unit: string | null;
  /** Of one unit. A line's own discount is in its net alone, so quantity × price may differ from that. */
  price: Decimal;
  netMinor: Minor;
  vatRate: Decimal | null;
}

export interface ReceivedVat {
  rate: Decimal;
  category: string;
  baseMinor: Minor;
  vatMinor: Minor;
}

/**
 * A supplier's e-invoice, with its own amounts. The total is never negative: `kind` says who owes it.
 * Net + VAT = total, and total − prepaid + rounding = due.
 */
export interface ReceivedInvoice {
  syntax: 'cii' | 'ubl';
  /** The identifier of the specification that it says it follows. */
  profile: string | null;
  kind: 'bill' | 'credit';
  typeCode: string;
  number: string;
  date: Day;
  dueDate: Day | null;
  currency: string;
  seller: ReceivedParty;
  buyer: ReceivedParty;
  orderNumber: string | null;
  contractNumber: string | null;
  buyerReference: string | null;
  /** The invoice's own period, or else the span of those of its lines. */
  periodStart: Day | null;
  periodEnd: Day | null;
  precedingNumber: string | null;
  paymentReference: string | null;
  /** As the supplier wrote it, less its spaces: its check digits may be wrong. */
  iban: string | null;
  otherIbans: string[];
  bic: string | null;
  notes: string[];
  /** None in the MINIMUM and BASIC WL profiles. Otherwise, with the allowances and charges, they add up to the net. */
  lines: ReceivedLine[];
  vat: ReceivedVat[];
  /** The VAT is due at the invoice's date, and not when it is paid. */
  vatOnDebits: boolean;
  netMinor: Minor;
  vatMinor: Minor;
  totalMinor: Minor;
  prepaidMinor: Minor;
  roundingMinor: Minor;
  dueMinor: Minor;
}

/** ISO 4217, where it is not 2. `Intl` follows everyday use instead, and changes with the version of Node. */
const currenciesByPrecision = [
  [0, 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF'],
  [3, 'BHD IQD JOD KWD LYD OMR TND'],
  [4, 'CLF UYW'],
] as const;

/** The decimals in which a received invoice's amounts are counted. A company may have set others for that currency. */
export function precisionOf(currency: string): number {
  return currenciesByPrecision.find(([, codes]) => codes.split(' ').includes(currency))?.[0] ?? 2;
}
