import { type Minor, share, sum } from '../money.ts';

interface Line {
  readonly name: string;
  readonly detail: string;
  readonly netMinor: Minor;
}

/** A line as it was generated. */
export interface Generated extends Line {
  /** A fixed price is not eaten into by a line that someone adds beside it. */
  readonly isFixed: boolean;
}

export interface Invoiced {
  readonly lines: readonly Line[];
  readonly credited: readonly Line[];
  /** What the discount took off the lines before tax, less the part of it that credit notes gave back. */
  readonly discountMinor: Minor;
}

function isSame(one: Line, other: Line): boolean {
  return one.name === other.name && one.detail === other.detail;
}

/** A line that lost its detail, as when it is typed again, is still known by its name. */
function sourcesOf(line: Line, generated: readonly Generated[]): Generated[] {
  const same = generated.filter((source) => isSame(source, line));
  return same.length > 0 ? same : generated.filter(({ name }) => name === line.name);
}

/**
 * What an invoice really bills for each line that was generated, once it has been edited, discounted and credited.
 * Other lines stand for those that are gone, or else are extras on what is not a fixed price.
 */
export function billedAmounts(generated: readonly Generated[], { lines, credited, discountMinor }: Invoiced): Minor[] {
  const billed = new Map(generated.map((source) => [source, 0]));
  function spread(amountMinor: Minor, over: readonly Generated[]): void {
    const shares = share(
      amountMinor,
      over.map(({ netMinor }) => Math.abs(netMinor)),
    );
    for (const [index, source] of over.entries()) billed.set(source, (billed.get(source) ?? 0) + (shares[index] ?? 0));
  }
  const tied = lines.map((line) => ({ line, sources: sourcesOf(line, generated) }));
  const kept = new Set(tied.flatMap(({ sources }) => sources));
  const gone = generated.filter((source) => !kept.has(source));
  const others = gone.length > 0 ? gone : generated.filter(({ isFixed }) => !isFixed);
  for (const { line, sources } of tied) spread(line.netMinor, sources.length > 0 ? sources : others);

  const standing = generated.filter((source) => billed.get(source) !== 0);
  const untied = credited.filter((line) => sourcesOf(line, generated).length === 0);
  for (const line of credited) spread(-line.netMinor, sourcesOf(line, generated));
  spread(-discountMinor - sum(untied.map(({ netMinor }) => netMinor)), standing);
  return [...billed.values()];
}
