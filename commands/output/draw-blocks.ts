import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { oneLine, printable } from '../../src/domain/plain-text.ts';
import { type Formats, isFigure, showCell } from '../../src/resources/core/cell.ts';
import type { Fact } from '../../src/resources/core/overview.ts';
import type { Terminal } from '../core/streams.ts';
import type { Block } from './blocks.ts';
import { drawTable, toneOf } from './draw-table.ts';
import { GAP } from './fit-columns.ts';
import { paint } from './paint.ts';

const NARROWEST_VALUE = 20;

function drawFacts(facts: readonly Fact[], formats: Formats, terminal: Terminal): string {
  const shown = facts.map(([label, value]) => ({
    label: oneLine(formats.t(label)),
    words: typeof value === 'string' ? printable(value) : showCell(value, formats),
    tone: toneOf(value),
  }));
  const indent = Math.max(...shown.map(({ label }) => stringWidth(label))) + GAP;
  const room = Math.max(NARROWEST_VALUE, terminal.columns - indent);
  const isSum = facts.every(([, value]) => isFigure(value));
  const figureWidth = isSum ? Math.max(...shown.map(({ words }) => words.length)) : 0;
  const lines = shown.map(({ label, words, tone }) => {
    const wrapped = wrapAnsi(words, room, { hard: true })
      .padStart(figureWidth)
      .replaceAll('\n', `\n${' '.repeat(indent)}`);
    return paint(label, 'neutral', terminal) + ' '.repeat(indent - stringWidth(label)) + paint(wrapped, tone, terminal);
  });
  return lines.join('\n');
}

/** Blocks with nothing in them are left out. */
export function drawBlocks(blocks: readonly Block[], formats: Formats, terminal: Terminal): string {
  const drawn = blocks.flatMap((block) => {
    if (('facts' in block ? block.facts : block.rows).length === 0) return [];
    const body =
      'facts' in block
        ? drawFacts(block.facts, formats, terminal)
        : drawTable(block.columns, block.rows, formats, terminal);
    return block.title ? `${paint(oneLine(formats.t(block.title)), 'bold', terminal)}\n${body}` : body;
  });
  return drawn.join('\n\n');
}
