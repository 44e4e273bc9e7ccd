import type { Output, Parsed } from '../../../api/index.ts';
import { type Month, monthOf } from '../../../domain/calendar.ts';
import { invalidField } from '../../../domain/problem.ts';
import { monthText } from '../../../i18n/books/month.ts';
import type { Context } from '../../core/context.ts';
import { dropMonthsAfter, storeMonthsUpTo } from '../closed/store.ts';
import { noteUnfinished } from './unfinished.ts';

type Lock = Output<'month.lock'>;

/** The write helper enforces the lock, from the company's `locked_month`. */
export async function lockMonth(context: Context, { month, dryRun }: Parsed<'month.lock'>): Promise<Lock> {
  const { store, company, today, notify } = context;
  if (month > monthOf(today)) throw invalidField('month', monthText.lockInFuture);
  if (company.locked_month && month <= company.locked_month) {
    notify('unchanged', monthText.alreadyLocked({ month: company.locked_month }));
    return { lockedThrough: company.locked_month };
  }
  await noteUnfinished(context, month);
  if (dryRun) return { lockedThrough: company.locked_month };
  await storeMonthsUpTo(context, month);
  await store.insert('month_locks', { month });
  await store.derive('companies', company, { locked_month: month });
  return { lockedThrough: month };
}

/** Lifts every lock that covers the month. One that was set on an earlier month stands. */
export async function unlockMonth(context: Context, month: Month): Promise<Lock> {
  const { store, company, notify } = context;
  const locks = await store.from('month_locks').selectAll().orderBy('month').execute();
  const lifted = locks.filter((lock) => lock.month >= month);
  if (lifted.length === 0) notify('unchanged', monthText.notLocked({ month }));
  for (const lock of lifted) await store.remove('month_locks', lock);
  const lockedThrough = locks.findLast((lock) => lock.month < month)?.month ?? null;
  await dropMonthsAfter(context, lockedThrough);
  await store.derive('companies', company, { locked_month: lockedThrough });
  return { lockedThrough };
}
