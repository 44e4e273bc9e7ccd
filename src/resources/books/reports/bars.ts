/** From one eighth of a line to all of it. */
export const BARS = '▁▂▃▄▅▆▇█';

/** A bar for each amount, against the largest. Nothing, or a loss, is a dot. */
export function drawBars(amounts: readonly number[]): string {
  const largest = Math.max(...amounts);
  return amounts.map((amount) => (amount > 0 ? BARS[Math.ceil((amount / largest) * BARS.length) - 1] : '·')).join('');
}
