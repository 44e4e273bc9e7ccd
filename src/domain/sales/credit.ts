import type { Day } from '../calendar.ts';
import type { Minor } from '../money.ts';
import { ascending } from '../order.ts';

/** Money that a customer has paid and that settles nothing yet. */
export interface Credit {
  readonly since: Day;
  readonly leftMinor: Minor;
}

/** What to take from each credit to make up `wantedMinor`, the oldest first. It stops short if they run out. */
export function drawOn<C extends Credit>(credits: readonly C[], wantedMinor: Minor): [credit: C, minor: Minor][] {
  let missingMinor = wantedMinor;
  return credits
    .toSorted((a, b) => ascending(a.since, b.since))
    .flatMap((credit): [C, Minor][] => {
      const minor = Math.min(credit.leftMinor, missingMinor);
      if (minor <= 0) return [];
      missingMinor -= minor;
      return [[credit, minor]];
    });
}
