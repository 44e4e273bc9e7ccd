import { extractText, getDocumentProxy } from 'unpdf';

// pdf.js counts on these two, which came with Node 22.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };
ArrayBuffer.prototype.transferToFixedLength ??= function (length: number) {
  return this.slice(0, length);
};

/** pdf.js takes over the bytes that it is given, so it gets a copy. */
export function openPdf({ bytes }: { bytes: Uint8Array }) {
  return getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
}

/** The text of each page, with any run of white space as one space. */
export async function pagesOf(rendered: { bytes: Uint8Array }): Promise<string[]> {
  const { text } = await extractText(await openPdf(rendered));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

export async function textOf(rendered: { bytes: Uint8Array }): Promise<string> {
  return (await pagesOf(rendered)).join(' ');
}

/** The pieces of text that leave the page's margins or run into one another. */
export async function misplacedText(rendered: { bytes: Uint8Array }): Promise<string[]> {
  const pdf = await openPdf(rendered);
  const misplaced: string[] = [];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const boxes = items
      .filter((item) => item.str.trim())
      .map(({ str, transform: [, , , , x, y], width, height }) => ({
        str,
        x,
        y,
        right: x + width,
        top: y + height * 0.8,
      }));
    for (const box of boxes) {
      const outside = box.x < 45 || box.right > 550 || box.y < 25 || box.top > 800;
      const overlaps = boxes.some(
        (other) =>
          other !== box &&
          box.x < other.right - 0.5 &&
          other.x < box.right - 0.5 &&
          box.y < other.top &&
          other.y < box.top,
      );
      if (outside || overlaps) misplaced.push(`page ${number}: ${box.str}`);
    }
  }
  return misplaced;
}
