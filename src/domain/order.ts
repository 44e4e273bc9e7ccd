/** To sort by a day, a month or a code. It follows no language, and so needs no `Intl`. */
export function ascending(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}
