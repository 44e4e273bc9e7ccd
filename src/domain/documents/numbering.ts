export interface Series {
  readonly number_prefix: string;
  readonly number_digit: number;
  readonly next_number: number;
}

export const seriesNames = [
  'invoice',
  'credit-note',
  'agreement',
  'timesheet',
  'customer',
  'supplier',
  'vendor',
] as const;
export type SeriesName = (typeof seriesNames)[number];

export function formatNumber(series: Series, position: number = series.next_number): string {
  return series.number_prefix + String(position).padStart(series.number_digit, '0');
}

/** What a draft is called while the company numbers its invoices as it issues them. */
export function draftNumber(id: number): string {
  return `DRAFT-${id}`;
}

/** Nobody may type such a number, as a later draft could be given the same. */
export function looksLikeDraftNumber(number: string): boolean {
  return /^DRAFT-\d*$/.test(number);
}
