import type { Day } from '../../domain/calendar.ts';
import type { Decimal } from '../../domain/money.ts';

/** A string is text whatever it looks like, and `null` is an empty cell. A decimal keeps its trailing zeros. */
export type Cell = string | null | { readonly decimal: Decimal } | { readonly day: Day };

export type CellRow = readonly Cell[];
