import type { Day } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { type CompanyRecord, type Records, unchecked, type Words } from '../../db/columns.ts';

/**
 * A `remainder` is what marking an invoice paid gave up, and goes when a payment changes. A `loss` stays.
 * A negative one takes back earlier ones of its kind.
 */
export const write_offs: Records<
  CompanyRecord & {
    invoice_id: number;
    kind: 'remainder' | 'loss';
    date: Day;
    amount_minor: Minor;
    reason: Words;
  }
> = {
  noun: nounText.writeOff,
  plural: nounText.writeOffs,
  label: ['date', 'reason'],
  lockedBy: 'date',
  references: {
    // An issued invoice is never deleted.
    invoice_id: unchecked('invoices'),
  },
  amountsIn: ['invoice_id'],
};
