import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { creditRecordText as words } from '../../../i18n/sales/credit-records.ts';
import { type CompanyRecord, type Records, unchecked } from '../../db/columns.ts';

/**
 * Credit that pays an invoice, from an overpaid invoice or from money on account. It moves no bank account. A negative
 * one takes back earlier ones from the same source.
 */
export const credit_uses: Records<
  CompanyRecord & {
    invoice_id: number;
    from_invoice_id: number | null;
    from_revenue_id: number | null;
    date: Day;
    amount_minor: Minor;
  }
> = {
  noun: words.use,
  plural: words.uses,
  label: ['date'],
  lockedBy: 'date',
  references: {
    // An issued invoice is never deleted.
    invoice_id: unchecked('invoices'),
    from_invoice_id: unchecked('invoices'),
    // Money on account goes only once its uses cancel out, and they are removed first.
    from_revenue_id: unchecked('revenues'),
  },
  labels: { from_invoice_id: words.fromInvoice, from_revenue_id: words.fromRevenue },
  amountsIn: ['invoice_id'],
};
