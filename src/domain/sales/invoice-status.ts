import type { Day } from '../calendar.ts';
import type { Minor } from '../money.ts';

export const InvoiceStatus = { draft: 0, sent: 1, cancelled: 2, partialPaid: 3, paid: 4, overdue: 5 } as const;
export type InvoiceStatus = (typeof InvoiceStatus)[keyof typeof InvoiceStatus];

/** The part of the status that is stored, because only a write can change it. Overdue follows from the day. */
export type InvoiceStage = Exclude<InvoiceStatus, typeof InvoiceStatus.overdue>;

/** The stages in which money is still expected. */
export const openStages: readonly InvoiceStage[] = [InvoiceStatus.sent, InvoiceStatus.partialPaid];

export interface InvoiceAccount {
  readonly issued: boolean;
  readonly totalMinor: Minor;
  /** Null while the invoice has no credit note, which tells an invoice of 0 from a cancelled one. */
  readonly creditedMinor: Minor | null;
  /** It is not cancelled while a deposit pays for some of it, even if all that it asked for is credited. */
  readonly holdsDeposit?: boolean;
  /** Payments less refunds. */
  readonly paidMinor: Minor;
  readonly writtenOffMinor: Minor;
}

export interface Settlement {
  readonly stage: InvoiceStage;
  readonly dueMinor: Minor;
  readonly overpaidMinor: Minor;
}

export function settlementOf(account: InvoiceAccount): Settlement {
  const owed = account.totalMinor - (account.creditedMinor ?? 0) - account.paidMinor - account.writtenOffMinor;
  return { stage: stageOf(account, owed), dueMinor: Math.max(owed, 0), overpaidMinor: Math.max(-owed, 0) };
}

function stageOf(account: InvoiceAccount, owed: Minor): InvoiceStage {
  if (!account.issued) return InvoiceStatus.draft;
  if (account.creditedMinor === account.totalMinor && !account.holdsDeposit) return InvoiceStatus.cancelled;
  if (owed <= 0) return InvoiceStatus.paid;
  return account.paidMinor > 0 ? InvoiceStatus.partialPaid : InvoiceStatus.sent;
}

/** An invoice that still awaits money is Overdue from the day after its due date. */
export function statusOf(stage: InvoiceStage, dueDate: Day, today: Day): InvoiceStatus {
  return openStages.includes(stage) && dueDate < today ? InvoiceStatus.overdue : stage;
}
