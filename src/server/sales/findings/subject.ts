import type { Month } from '../../../domain/calendar.ts';
import type { Billable } from '../../../domain/sales/billables.ts';
import type { Row } from '../../tables.ts';

/** An invoice to look at: a draft, one that is about to be made, or a draft with what is about to join it. */
export interface Subject {
  readonly agreementId: number | null;
  readonly customerId: number;
  readonly draft?: Row<'invoices'> | undefined;
  /** What is about to go on it, and the month whose run would put it there. */
  readonly adding?: { readonly billables: readonly Billable[]; readonly month: Month };
  /** It is looked at for this timesheet's sake, which is then taken as approved, like the others that wait. */
  readonly approving?: Row<'timesheets'>;
}

export function asSubject(draft: Row<'invoices'>): Subject {
  return { agreementId: draft.agreement_id, customerId: draft.customer_id, draft };
}
