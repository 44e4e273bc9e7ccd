import type { Tone } from '../../src/resources/core/cell.ts';
import type { Terminal } from '../core/streams.ts';

const codes: Readonly<Record<Tone | 'bold', readonly [on: number, off: number]>> = {
  bold: [1, 22],
  neutral: [2, 22],
  info: [36, 39],
  success: [32, 39],
  warning: [33, 39],
  danger: [31, 39],
};

export function paint(words: string, tone: Tone | 'bold' | undefined, terminal: Terminal | undefined): string {
  if (!tone || !terminal?.colors) return words;
  const [on, off] = codes[tone];
  return `\u001b[${on}m${words}\u001b[${off}m`;
}
