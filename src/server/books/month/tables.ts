import type { Month } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { CompanyRecord, Part, Parts, Records } from '../../db/columns.ts';

/** Each lock that stands. The company's `locked_month` is the latest. */
export const month_locks: Records<CompanyRecord & { month: Month }> = {
  noun: nounText.monthLock,
  label: ['month'],
  disposable: true,
};

/** A locked month's entries and VAT, as they stood. Both are JSON, compressed. */
export const closed_months: Parts<Part & { month: Month; entries: Buffer; vat: Buffer; vat_due_minor: Minor }> = {
  amountsIn: ['default'],
  unlogged: true,
};
