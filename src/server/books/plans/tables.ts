import type { Day } from '../../../domain/calendar.ts';
import type { PlanFrequency } from '../../../domain/forecast/plans.ts';
import type { Minor } from '../../../domain/money.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { dealFieldText } from '../../../i18n/work/deal-fields.ts';
import { type Bit, type CompanyRecord, type Defaulted, keeps, type Records } from '../../db/columns.ts';

/** Money that the forecast expects and no document announces. It is in no balance and no journal. */
export const plans: Records<
  CompanyRecord & {
    name: string;
    /** In the default currency, VAT included. Money out is below zero. */
    amount_minor: Minor;
    every: PlanFrequency;
    /** Null for the day of `start_date`. */
    day_of_month: number | null;
    start_date: Day;
    end_date: Day | null;
    category_id: number | null;
    supplier_id: number | null;
    tax_id: number | null;
    enabled: Defaulted<Bit>;
  }
> = {
  noun: nounText.plan,
  plural: nounText.plans,
  label: ['name'],
  names: ['name'],
  references: { category_id: keeps('categories'), supplier_id: keeps('contacts'), tax_id: keeps('taxes') },
  amountsIn: ['default'],
  labels: { every: dealFieldText.every },
};
