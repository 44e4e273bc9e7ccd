/** Apostrophes count as part of the danger, so that text which already starts with one comes back whole. */
const formulaStart = /^'*(?:[\t\r]|\s*[=+\-@])/;

/** Keeps a spreadsheet from running text as a formula when it opens a CSV file. */
export function guardFormula(words: string): string {
  return formulaStart.test(words) ? `'${words}` : words;
}

export function unguardFormula(words: string): string {
  return words.startsWith("'") && formulaStart.test(words) ? words.slice(1) : words;
}
