import { dayIn } from '../../../domain/calendar.ts';
import { spendingText as words } from '../../../i18n/admin/sample-spending.ts';
import type { Stage } from './stage.ts';

/** The running costs that the forecast expects. This month's give way to what was paid for them. */
export async function playPlans(stage: Stage): Promise<void> {
  const start = dayIn(stage.monthAt(0), 1);
  const plans = [
    { name: words.salaries, amount: -7650, day: 28, category: 'PAYROLL' },
    { name: words.rent, amount: -1020, day: 2, tax: '20%' },
    { name: words.hosting, amount: -260, day: 4, supplier: 'nimbus', tax: '20%' },
    { name: words.insurance, amount: -390, day: 8, every: 'quarter' as const },
  ];
  for (const { name, ...plan } of plans)
    await stage.call(start, 'plans.create', { ...plan, start, name: stage.t(name) });
}
