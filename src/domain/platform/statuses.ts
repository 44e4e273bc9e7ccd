/** The codes of the French lifecycle that have a name here. A platform may send others. */
export const statusCodes = {
  deposited: '200',
  forwarded: '201',
  received: '202',
  available: '203',
  'in-hand': '204',
  approved: '205',
  'partly-approved': '206',
  disputed: '207',
  suspended: '208',
  completed: '209',
  refused: '210',
  'payment-sent': '211',
  cashed: '212',
  rejected: '213',
  'not-accepted': '501',
} as const;

/** Where a document stands until its platform gives it a code. `held`: it was stopped before it left. */
const ownStatuses = ['waiting', 'sent', 'held'] as const;

export type StatusName = keyof typeof statusCodes | (typeof ownStatuses)[number];

export const statusNames = [...ownStatuses, ...Object.keys(statusCodes)] as readonly StatusName[];

/** What a document stores: a code, or one of its own statuses. */
export function storedAs(name: StatusName): string {
  return name in statusCodes ? statusCodes[name as keyof typeof statusCodes] : name;
}

export function nameOfStatus(stored: string): StatusName | undefined {
  return statusNames.find((name) => storedAs(name) === stored);
}

/** Nothing follows these: the seller cancels the invoice, with a credit note that is not transmitted. */
export const finalStatuses: readonly string[] = [statusCodes.refused, statusCodes.rejected];

/** The platform does not have it, so it can be transmitted again. */
export const failedStatuses: readonly string[] = ['held', statusCodes['not-accepted']];

/** The customer does not have it, or will not: its credit notes are not transmitted. */
export const undeliveredStatuses: readonly string[] = [...finalStatuses, ...failedStatuses];

export const objections: readonly string[] = [
  statusCodes['partly-approved'],
  statusCodes.disputed,
  statusCodes.suspended,
];

/** Those that wait for the seller to do something. */
export const troubledStatuses: readonly string[] = [...undeliveredStatuses, ...objections];

/** Those that a buyer may give for a refusal (BR-FR-CDV-CL-09). */
export const refusalCodes = [
  ...['NON_CONFORME', 'MONTANTTOTAL_ERR', 'CALCUL_ERR', 'TX_TVA_ERR', 'DOUBLON', 'DOUBLE_FACT', 'DEST_ERR'],
  ...['TRANSAC_INC', 'EMMET_INC', 'CONTRAT_TERM', 'CMD_ERR', 'ADR_ERR', 'REF_CT_ABSENT'],
] as const;

export type RefusalCode = (typeof refusalCodes)[number];

export const exchangeKinds = ['invoice', 'credit-note', 'bill', 'status'] as const;

/** `sent`: the platform has it, and has yet to check it. `dropped`: it had no point, or another took its place. */
export const exchangeStatuses = ['waiting', 'sent', 'done', 'failed', 'dropped', 'cancelled'] as const;

export type ExchangeStatus = (typeof exchangeStatuses)[number];

/** It stands, or is on its way to. */
export const liveStatuses: readonly ExchangeStatus[] = ['waiting', 'sent', 'done'];

export interface Heard {
  readonly code: string;
  /** As `YYYYMMDDHHMMSS`, by its author's clock. */
  readonly stated_at: string;
}

/** The platforms' own statuses say less than the buyer's, whatever their clocks say. */
function weightOf({ code }: Heard): number {
  if (finalStatuses.includes(code)) return 2;
  return code >= statusCodes.deposited && code <= statusCodes.available ? 0 : 1;
}

/**
 * The status that stands, among some that came in any order. `cashed` is the seller's own last report of a payment: only
 * a refusal outweighs it, or an objection while some of the invoice is unpaid.
 */
export function standingStatus<T extends Heard>(heard: readonly T[], cashed?: T, isPaid = false): T | undefined {
  const last = heard
    .toSorted(
      (a, b) => weightOf(a) - weightOf(b) || Number(a.stated_at) - Number(b.stated_at) || a.code.localeCompare(b.code),
    )
    .at(-1);
  if (!last || !cashed) return last ?? cashed;
  return finalStatuses.includes(last.code) || (objections.includes(last.code) && !isPaid) ? last : cashed;
}
