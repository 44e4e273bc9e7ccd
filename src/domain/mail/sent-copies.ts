/** The place, from 1, of the last copy that is known to have left, or else of the last that may have. */
export function copyToReturn(copies: readonly { readonly confirmed: 0 | 1 }[]): number {
  return copies.findLastIndex(({ confirmed }) => confirmed) + 1 || copies.length;
}
