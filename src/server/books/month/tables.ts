import type { Month } from '../../../domain/calendar.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import type { CompanyRecord, Records } from '../../db/columns.ts';

/** Each lock that stands. The company's `locked_month` is the latest. */
export const month_locks: Records<CompanyRecord & { month: Month }> = {
  noun: nounText.monthLock,
  label: ['month'],
  disposable: true,
};
