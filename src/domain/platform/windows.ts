/** A stretch of time to search, in milliseconds. Both ends are left out. */
export interface Window {
  readonly after: number;
  readonly before?: number | undefined;
}

/** Platforms differ on whether `before` is left out, so the windows around an instant overlap. */
const INSTANT_MS = 3;

export function isWithin({ before = Number.POSITIVE_INFINITY }: Window, time: number): boolean {
  return time <= before;
}

/**
 * A full page with no cursor may be any part of its window, in any order. These cover the window, and each is smaller.
 * There are none where it is already one instant.
 */
export function narrower({ after, before }: Window, times: readonly number[]): Window[] {
  if (before !== undefined && before - after <= INSTANT_MS) return [];
  const inside = times.filter((time) => time > after).sort((a, b) => a - b);
  const middle = inside[inside.length >> 1];
  if (middle === undefined) return [];
  return [
    { after, before: middle - 1 },
    { after: middle - 2, before: middle + 1 },
    { after: middle, before },
  ].filter((window) => window.before === undefined || window.before > window.after);
}
