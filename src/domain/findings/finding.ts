import type { Text } from '../../i18n/text.ts';
import { oneLine } from '../plain-text.ts';

/** Scripts rely on these. */
export type FindingCode =
  | 'booked-twice'
  | 'more-than-a-day'
  | 'booked-while-absent'
  | 'outside-agreement'
  | 'beyond-quantity'
  | 'not-approved'
  | 'not-signed'
  | 'timesheet-missing'
  | 'lines-replaced'
  | 'deposit-draft'
  | 'not-due'
  | 'seller-incomplete'
  | 'customer-incomplete'
  | 'terms-incomplete'
  | 'no-tax'
  | 'no-vat-reason'
  | 'no-vat-number'
  | 'french-vat-abroad'
  | 'terms-too-long'
  | 'redated'
  | 'e-invoice-number'
  | 'e-invoice-quantity'
  | 'e-invoice-rate';

/** Something that is allowed, and probably wrong. Its text names the cause, and what to do. */
export interface Finding {
  readonly code: FindingCode;
  readonly text: Text;
  /** Where it is about one timesheet of an invoice, and not the whole of it. */
  readonly timesheetId?: number;
}

/** The code of a refusal to issue an invoice that has findings. */
export const DOUBTFUL = 'doubtful';

const NAMED = 3;

/** The first few, and how many more. */
export function someOf(names: readonly string[]): string {
  const more = names.length > NAMED ? ` +${names.length - NAMED}` : '';
  return names.slice(0, NAMED).map(oneLine).join(', ') + more;
}
