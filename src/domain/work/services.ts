import type { Day } from '../calendar.ts';
import type { Decimal } from '../money.ts';

/** `time` is billed from timesheets, `fixed` by the agreement's milestones, and `recurring` for each period. */
export const serviceKinds = ['time', 'fixed', 'recurring'] as const;
export type ServiceKind = (typeof serviceKinds)[number];

/** What a timesheet counts on a service. Only days count as days worked. */
export const serviceUnits = ['day', 'hour', 'unit'] as const;
export type ServiceUnit = (typeof serviceUnits)[number];

export const frequencies = ['month', 'quarter', 'year'] as const;
export type Frequency = (typeof frequencies)[number];

export interface Prices {
  readonly salePrice: Decimal;
  readonly purchasePrice: Decimal;
}

export interface RateChange extends Prices {
  readonly from: Day;
}

/** Its own prices hold until the first change. */
export interface Service extends Prices {
  readonly id: number;
  readonly kind: ServiceKind;
  readonly unit: ServiceUnit;
  readonly quantity: Decimal;
  /** Null unless it recurs. */
  readonly every: Frequency | null;
  readonly ahead: boolean;
  /** In the order of their days. */
  readonly changes: readonly RateChange[];
}

export function pricesOn(service: Service, day: Day): Prices {
  return service.changes.findLast(({ from }) => from <= day) ?? service;
}
