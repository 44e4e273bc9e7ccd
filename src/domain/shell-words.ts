/** A word as a command that is given to paste must spell it, so that a shell runs nothing that it holds. */
export function forShell(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
