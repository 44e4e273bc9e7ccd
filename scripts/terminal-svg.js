const CELL = { width: 8.4, height: 17, baseline: 13 };
const MARGIN = 12;
const BACKGROUND = '#161b22';
const FOREGROUND = '#e6edf3';
/** Black, red, green, yellow, blue, magenta, cyan and white. */
const PALETTE = ['#484f58', '#ff7b72', '#3fb950', '#e3b341', '#58a6ff', '#bc8cff', '#39c5cf', FOREGROUND];
const FONTS = "ui-monospace,'DejaVu Sans Mono',Menlo,Consolas,monospace";

const across = (cells) => Number((cells * CELL.width).toFixed(1));
const escaped = (words) => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function colourOf(cell) {
  if (cell.isFgRGB()) return `#${cell.getFgColor().toString(16).padStart(6, '0')}`;
  return cell.isFgPalette() ? PALETTE[cell.getFgColor() % PALETTE.length] : FOREGROUND;
}

/** A line's neighbouring cells of one style. */
function runsOf(line) {
  const runs = [];
  for (let column = 0; column < line.length; column += 1) {
    const cell = line.getCell(column);
    const style = { colour: colourOf(cell), isBold: cell.isBold(), isDim: cell.isDim(), isInverse: cell.isInverse() };
    const key = JSON.stringify(style);
    if (runs.at(-1)?.key !== key) runs.push({ ...style, key, column, characters: [] });
    runs.at(-1).characters.push(cell.getChars() || ' ');
  }
  return runs;
}

/** A chart's blocks, from an eighth of a cell to a whole one, are drawn: a font's leave seams. */
function drawBlocks(text, column, bottom) {
  return [...text.matchAll(/([▁-█])\1*/g)].map(({ 0: blocks, index }) => {
    const height = ((blocks.charCodeAt(0) - '▁'.charCodeAt(0) + 1) / 8) * CELL.height;
    return `<rect x="${across(column + index)}" y="${bottom - height}" width="${across(blocks.length)}" height="${height}"/>`;
  });
}

/** Each word is held to its own cells, so that the columns line up in any reader's font. */
function drawRun({ colour, isBold, isDim, isInverse, column, characters }, row) {
  const top = row * CELL.height;
  const text = characters.join('');
  const words = [...text.replace(/[▁-█]/g, ' ').matchAll(/\S+(?: \S+)*/g)].map(
    ({ 0: word, index }) =>
      `<text x="${across(column + index)}" y="${top + CELL.baseline}" textLength="${across(word.length)}">${escaped(word)}</text>`,
  );
  const shapes = [...words, ...drawBlocks(text, column, top + CELL.height)];
  if (shapes.length === 0 && !isInverse) return '';
  const box = `<rect x="${across(column)}" y="${top}" width="${across(characters.length)}" height="${CELL.height}" fill="${colour}"/>`;
  const style = `fill="${isInverse ? BACKGROUND : colour}"${isBold ? ' font-weight="bold"' : ''}${isDim ? ' opacity=".6"' : ''}`;
  return `${isInverse ? box : ''}<g ${style}>${shapes.join('')}</g>`;
}

/** What an emulated terminal shows, as a picture. */
export function svgOf({ buffer, cols, rows }) {
  const [width, height] = [across(cols) + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  const lines = Array.from({ length: rows }, (_, row) =>
    runsOf(buffer.active.getLine(row))
      .map((run) => drawRun(run, row))
      .join(''),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
<title>Comptoir’s console</title>
<rect width="${width}" height="${height}" rx="8" fill="${BACKGROUND}"/>
<g transform="translate(${MARGIN} ${MARGIN})" font-family="${FONTS}" font-size="14" shape-rendering="crispEdges">
${lines.join('\n')}
</g>
</svg>
`;
}
