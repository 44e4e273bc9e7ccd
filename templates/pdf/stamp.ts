import type { Text } from '../../src/i18n/text.ts';
import { fullWidth, type Sheet } from './sheet.ts';
import { colors, page } from './theme.ts';

export function drawStamp(sheet: Sheet, word: Text): void {
  const style = { size: 84, color: colors.stamp, bold: true };
  sheet.pdf.save();
  sheet.pdf.rotate(-30, { origin: [page.width / 2, page.height / 2] }).fillOpacity(0.13);
  sheet.write(sheet.t(word), { ...fullWidth, align: 'center' }, page.height / 2 - style.size * 0.7, style);
  sheet.pdf.restore();
}
