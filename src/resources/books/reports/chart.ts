import { plot as plotLine } from 'asciichart';
import { formatDecimal } from '../../../domain/display.ts';
import { shortMonthNames } from '../../../i18n/core/calendar.ts';
import type { Formats } from '../../core/cell.ts';
import { BARS } from './bars.ts';
import type { Series } from './view.ts';

export interface Plot {
  readonly width: number;
  /** With the line of months. */
  readonly height: number;
  line(drawn: string): string;
  axis(drawn: string): string;
}

const SCALE_WIDTH = 6;
const ROUND_STEPS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
const magnitudes = [
  [1e12, 'T'],
  [1e9, 'G'],
  [1e6, 'M'],
  [1e3, 'k'],
] as const;

/** A tick of the scale, such as `12.5k`. It places the line and states no amount. */
function tick(value: number, { globals }: Formats): string {
  const [unit, suffix] = magnitudes.find(([least]) => Math.abs(value) >= least) ?? [1, ''];
  const scaled = value / unit;
  const rounded = scaled.toFixed(Math.abs(scaled) < 100 ? 1 : 0);
  return formatDecimal(rounded, { ...globals.currency, thousandSeparator: '' }) + suffix;
}

/** The least round step that takes the scale from `low` to `high` in so many steps. */
function roundStep(low: number, high: number, steps: number): number {
  if (high === low) return 1;
  for (let unit = 10 ** Math.floor(Math.log10((high - low) / steps)); ; unit *= 10) {
    const fitting = ROUND_STEPS.find(
      (round) => Math.round(high / round / unit) - Math.round(low / round / unit) <= steps,
    );
    if (fitting) return fitting * unit;
  }
}

/** Each month holds its level over its share of the width. */
function stretched(amounts: readonly number[], width: number): number[] {
  return Array.from({ length: width }, (_, x) => amounts[Math.floor((x * amounts.length) / width)] ?? 0);
}

function monthLine({ months }: Series, width: number, { t }: Formats): string {
  const share = width / months.length;
  const isYearly = new Set(months).size > 24;
  let line = '';
  for (const [index, month] of months.entries()) {
    const name = shortMonthNames[Number(month.slice(5)) - 1];
    if (!name || month === months[index - 1] || (isYearly && !month.endsWith('-01'))) continue;
    const label = isYearly ? month.slice(0, 4) : t(name).replace('.', '');
    const x = Math.ceil(index * share + Math.max(share - 1 - label.length, 0) / 2);
    if ((line === '' || x > line.length) && x + label.length <= width) line = line.padEnd(x) + label;
  }
  return line;
}

/** Exactly `height` lines. The scale always holds 0. */
export function drawChart(series: Series, plot: Plot, formats: Formats): string[] {
  const width = Math.max(plot.width - SCALE_WIDTH - 2, 2);
  const steps = Math.max(plot.height - 2, 1);
  const [low, high] = [Math.min(0, ...series.amounts), Math.max(0, ...series.amounts)];
  const step = roundStep(low, high, steps);
  const lowest = Math.round(low / step);
  // In whole steps, since asciichart's own rounding can add a row.
  const levels = stretched(series.amounts, width).map((amount) => Math.round(amount / step));
  const drawn = plotLine(levels, { min: lowest, max: lowest + steps, height: steps, offset: 2, format: () => ' ' });
  const rows = drawn.split('\n').map((row, index) => {
    const level = lowest + steps - index;
    const scale = high > low || level === 0 ? tick(level * step, formats) : '';
    // asciichart crosses the axis at a row that it takes for 0, which is seldom the right one.
    const axis = level === levels[0] ? '┼' : '┤';
    return plot.axis(`${scale.padStart(SCALE_WIDTH)} ${axis}`) + plot.line(row.slice(2).trimEnd());
  });
  return [...rows, plot.axis(' '.repeat(SCALE_WIDTH + 2) + monthLine(series, width, formats))];
}

/** The level at each column: a month's own at its middle, and a slope from there to the next. */
function sloped(amounts: readonly number[], width: number): number[] {
  const share = width / amounts.length;
  const middleOf = (index: number): number => Math.floor((index + 0.5) * share);
  return Array.from({ length: width }, (_, x) => {
    const index = amounts.findLastIndex((_amount, at) => middleOf(at) <= x);
    const [from = amounts[0] ?? 0, to = from] = [amounts[index], amounts[index + 1]];
    return index < 0
      ? from
      : from + ((to - from) * (x - middleOf(index))) / Math.max(middleOf(index + 1) - middleOf(index), 1);
  });
}

/** Exactly `height` lines, filled by eighths of a line from 0 up to the best month. One that is below 0 is empty. */
export function drawArea(series: Series, plot: Plot, formats: Formats): string[] {
  const width = Math.max(plot.width - SCALE_WIDTH - 2, 2);
  const count = Math.max(plot.height - 1, 1);
  const high = Math.max(0, ...series.amounts);
  const eighths = sloped(series.amounts, width).map((amount) =>
    amount > 0 ? Math.max(Math.round((amount / high) * count * BARS.length), 1) : 0,
  );
  const rows = Array.from({ length: count }, (_, index) => {
    const below = count - 1 - index;
    const filled = eighths.map((level) => BARS[Math.min(level - below * BARS.length, BARS.length) - 1] ?? ' ');
    // A tick names the top of its line.
    const scale = index % 2 === 0 ? tick((high * (below + 1)) / count, formats) : '';
    return plot.axis(`${scale.padStart(SCALE_WIDTH)} ${scale ? '▔' : ' '}`) + plot.line(filled.join('').trimEnd());
  });
  return [...rows, plot.axis(' '.repeat(SCALE_WIDTH + 2) + monthLine(series, width, formats))];
}
