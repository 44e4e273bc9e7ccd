import { sum } from '../../src/domain/money.ts';

/** What a column asks for. */
export interface Need {
  readonly priority: number;
  readonly fullWidth: number;
  readonly canShrink: boolean;
  readonly stretches: boolean;
}

/** By column. Undefined for one that is left out. */
export type Widths = readonly (number | undefined)[];

export const GAP = '  ';

/** To make room for a column, text is cut down to this much for each step of that column's priority. */
const WIDTH_PER_RANK = 8;

/** The most that a steady column keeps in hand for longer values, as a share of what it holds. */
const SLACK = 0.4;

function totalOf(widths: Widths): number {
  return sum(widths.map((width) => (width === undefined ? 0 : width + GAP.length))) - GAP.length;
}

function widthsAt(needs: readonly Need[], kept: ReadonlySet<Need>, cap: number): Widths {
  return needs.map((need) => (kept.has(need) ? Math.min(need.fullWidth, need.canShrink ? cap : Infinity) : undefined));
}

/** By priority and then from the left, up to the first that does not fit. So more room never shows fewer. */
function keptColumns(needs: readonly Need[], width: number): Set<Need> {
  const kept = new Set(needs.filter(({ priority }) => priority <= 1));
  for (const need of needs.filter(({ priority }) => priority > 1).sort((a, b) => a.priority - b.priority)) {
    if (totalOf(widthsAt(needs, new Set([...kept, need]), need.priority * WIDTH_PER_RANK)) > width) break;
    kept.add(need);
  }
  return kept;
}

export function planWidths(needs: readonly Need[], width: number, lasting: number): Widths {
  const kept = keptColumns(needs, Math.min(width, lasting));
  let cap = width;
  while (cap > 3 && totalOf(widthsAt(needs, kept, cap)) > width) cap -= 1;
  const widths = widthsAt(needs, kept, cap);
  const spare = Math.max(width - totalOf(widths), 0);
  return widths.map((taken, index) => taken && taken + (needs[index]?.stretches ? spare : 0));
}

/** Hands out what is left of `width`, to each column in turn up to what it `wants`. */
function grown(widths: Widths, width: number, wants: (index: number, taken: number) => number): Widths {
  let spare = Math.max(width - totalOf(widths), 0);
  return widths.map((taken, index) => {
    if (taken === undefined) return undefined;
    const more = Math.min(Math.max(wants(index, taken) - taken, 0), spare);
    spare -= more;
    return taken + more;
  });
}

/** Keeps a table's first plan while other rows come. It gives way only into spare room, to a figure, or to text that could not be read. */
export class SteadyWidths {
  #signature = '';
  #widths: Widths = [];
  /** How much of any text must show. A plan that cut text already has no room for more. */
  #leastText = 0;

  fit(signature: string, needs: readonly Need[], width: number, plan: () => Widths): Widths {
    const kept = signature === this.#signature ? this.#adjusted(needs, width) : undefined;
    this.#signature = signature;
    const widths = kept ?? plan();
    const isCut = widths.some((taken = Infinity, index) => taken < (needs[index]?.fullWidth ?? 0));
    if (!kept) this.#leastText = isCut ? 0 : 2 * WIDTH_PER_RANK;
    this.#widths = kept ?? this.#withSlack(widths, needs, width);
    return this.#widths;
  }

  #withSlack(widths: Widths, needs: readonly Need[], width: number): Widths {
    const forFigures = grown(widths, width, (index, taken) => (needs[index]?.canShrink ? taken : taken + 1));
    return grown(forFigures, width, (index, taken) =>
      needs[index]?.canShrink && taken > 2 * WIDTH_PER_RANK ? Math.floor(taken * (1 + SLACK)) : taken,
    );
  }

  #adjusted(needs: readonly Need[], width: number): Widths | undefined {
    const widths = this.#widths.map((taken, index) => {
      const need = needs[index];
      if (taken === undefined || !need) return taken;
      return Math.max(taken, need.canShrink ? Math.min(need.fullWidth, this.#leastText) : need.fullWidth);
    });
    const excess = totalOf(widths) - width;
    if (excess <= 0) return grown(widths, width, (index) => needs[index]?.fullWidth ?? 0);
    const texts = widths.map((taken = 0, index) => (needs[index]?.canShrink ? taken : 0));
    const widest = Math.max(...texts);
    return widest - excess >= Math.max(WIDTH_PER_RANK, this.#leastText)
      ? widths.with(texts.indexOf(widest), widest - excess)
      : undefined;
  }
}
