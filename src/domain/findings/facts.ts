import type { Text } from '../../i18n/text.ts';
import type { Day } from '../calendar.ts';
import type { Party, PaymentTerms } from '../documents/printed.ts';
import type { Reasoned } from '../documents/vat.ts';
import type { Decimal, Minor } from '../money.ts';
import type { TimeFacts } from './time.ts';

export interface LineFacts {
  readonly name: string;
  readonly quantity: Decimal;
  readonly netMinor: Minor;
  readonly tax: (Reasoned & { readonly id: number; readonly name: string }) | null;
}

/** What the export of an e-invoice would ask for, and how to give it. */
export type MissingDetails = Readonly<Record<'seller' | 'buyer' | 'terms', readonly Text[]>>;

/** A draft, or an invoice that is about to be made, as it would be issued today. */
export interface InvoiceFacts {
  readonly seller: Party;
  readonly buyer: Party;
  /** What commands call the customer. */
  readonly customerNumber: string;
  readonly terms: PaymentTerms;
  /** Given where the firm mails e-invoices, which need more than the law asks of a plain one. */
  readonly eInvoiceLacks?: MissingDetails | undefined;
  /** Its own, or else one like the number that it will take. */
  readonly number: string;
  readonly hasOwnNumber: boolean;
  readonly date: Day;
  /** The dates that it would be issued with. */
  readonly issued: { readonly date: Day; readonly due: Day };
  readonly lines: readonly LineFacts[];
  /** The lines that were generated for it. */
  readonly generated: readonly Pick<LineFacts, 'name' | 'netMinor'>[];
  readonly time: readonly TimeFacts[];
  /** The numbers of its agreement's deposits that are not issued, and which it therefore does not deduct. */
  readonly draftDeposits: readonly string[];
  /** When its milestones and periods fall due, if that is in a month that has not begun. */
  readonly notDue: readonly Day[];
  /** Of a grouped invoice's month: the timesheets that wait for approval or a signature, and the consultants who have none. */
  readonly leftOut: Readonly<Record<'waiting' | 'unsigned' | 'missing', readonly string[]>>;
}
