import type { DOMElement } from 'ink';
import { columnsOf, cut, widthOf, wrap } from '../kit/text-layout.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: of all escape sequences, only styles may pass.
const unsafe = /\x1b(?!\[[\d;]*m)|[\x00-\x1a\x1c-\x1f\x7f-\x9f]/g;

function textOf({ childNodes }: DOMElement): string {
  const parts = childNodes.map((child, index) => {
    if (child.nodeName === '#text') return child.nodeValue;
    const words = textOf(child);
    return words && child.internal_transform ? child.internal_transform(words, index) : words;
  });
  return parts.join('');
}

function linesOf(node: DOMElement, width: number): string[] {
  const words = textOf(node);
  const lines = node.style.textWrap?.startsWith('truncate') ? [cut(words, width)] : wrap(words, width);
  return lines.map((line, row) => (node.internal_transform?.(line, row) ?? line).replace(unsafe, '\ufffd'));
}

function overlay(under: string, left: number, line: string): string {
  const width = widthOf(under);
  if (left >= width) return under + ' '.repeat(left - width) + line;
  return columnsOf(under, 0, left) + line + columnsOf(under, left + widthOf(line), width);
}

function draw(node: DOMElement, frame: string[], parentLeft: number, parentTop: number): void {
  if (!node.yogaNode || node.style.display === 'none') return;
  const left = parentLeft + node.yogaNode.getComputedLeft();
  const top = parentTop + node.yogaNode.getComputedTop();
  if (node.nodeName !== 'ink-text') {
    for (const child of node.childNodes) if (child.nodeName !== '#text') draw(child, frame, left, top);
    return;
  }
  for (const [offset, line] of linesOf(node, node.yogaNode.getComputedWidth()).entries()) {
    frame[top + offset] = overlay(frame[top + offset] ?? '', left, line);
  }
}

/**
 * The lines of the screen, from the tree that Ink has laid out. Ink's own drawing makes an object of every cell on
 * every frame, which was most of the time that a key took. This draws text only: no border, background or clipping.
 */
export function composeFrame(root: DOMElement): string[] {
  const frame: string[] = [];
  draw(root, frame, 0, 0);
  return frame;
}
