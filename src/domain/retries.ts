const FIRST_WAIT_SECONDS = 60;
const LONGEST_WAIT_SECONDS = 3600;
/** About three days of them. */
const MAX_ATTEMPTS = 80;

/** When work that has just failed is next tried by itself. Null once it is left to a person. */
export function retryAt(nowSeconds: number, attemptsMade: number): number | null {
  if (attemptsMade >= MAX_ATTEMPTS) return null;
  return nowSeconds + Math.min(FIRST_WAIT_SECONDS * 2 ** (attemptsMade - 1), LONGEST_WAIT_SECONDS);
}
