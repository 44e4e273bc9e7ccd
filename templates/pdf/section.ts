import type { Text } from '../../src/i18n/text.ts';
import type { Sheet } from './sheet.ts';
import { lineHeight, type Style, styles } from './theme.ts';

/** Paragraphs under a label, which stays with their first lines. Nothing is drawn when they are all blank. */
export function drawSection(sheet: Sheet, label: Text, paragraphs: readonly string[], style: Style): void {
  const stated = paragraphs.map((paragraph) => paragraph.trim()).filter(Boolean);
  if (stated.length === 0) return;
  sheet.reserve(lineHeight(styles.label) + Math.min(stated.length, 4) * lineHeight(style));
  sheet.flow(sheet.t(label), styles.label);
  sheet.flow(stated.join('\n'), style);
  sheet.y += 12;
}
