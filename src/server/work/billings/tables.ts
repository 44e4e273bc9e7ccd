import type { Day, Month } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import type { BillableKind } from '../../../domain/sales/billables.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type Defaulted, goesWith, keeps, type Part, type Parts, unchecked, type Words } from '../../db/columns.ts';

/** A billable that is on an invoice, with the line that it made there. A unique index on each kind bills nothing twice. */
export const billings: Parts<
  Part & {
    invoice_id: number;
    agreement_id: number;
    kind: BillableKind;
    /** Null on a row from before format 11, which stands for all the lines of its invoice. */
    service_id: number | null;
    timesheet_id: number | null;
    milestone_id: number | null;
    claim_id: number | null;
    /** The days that it pays for. */
    start_date: Day | null;
    end_date: Day | null;
    /** When it was earned. */
    due_date: Day | null;
    /** The month whose run billed it, and whose reruns take its invoice further. */
    month: Month | null;
    name: Words;
    detail: Words;
    net_minor: Minor;
    /** What the invoice really bills for it, after edits, its discount and its credit notes. */
    billed_minor: Defaulted<Minor>;
  }
> = {
  plural: nounText.invoiceLines,
  references: {
    invoice_id: goesWith('invoices'),
    service_id: keeps('services'),
    timesheet_id: keeps('timesheets'),
    milestone_id: keeps('milestones'),
    claim_id: keeps('claims'),
    // Its invoice keeps the same agreement.
    agreement_id: unchecked('agreements'),
  },
  amountsIn: ['agreement_id'],
  unlogged: true,
};
