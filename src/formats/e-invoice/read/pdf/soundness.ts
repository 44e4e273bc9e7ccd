import { deflateSync } from 'node:zlib';

// pdf.js mends what it can and says nothing, which suits a page but not an amount or an IBAN.

/** How near the end of a whole PDF its closing mark is. */
const TAIL_BYTES = 64 * 1024;
const SAMPLE_BYTES = 200;
const CHECKSUM_BYTES = 4;

/**
 * pdf.js ignores the checksum that ends a deflated stream, so that of the attachment is looked for in the file.
 * One that is stored any other way has none to find, and passes.
 */
export function wasAltered(attachment: Uint8Array, pdf: Buffer): boolean {
  const checksum = deflateSync(attachment, { level: 0 }).subarray(-CHECKSUM_BYTES);
  if (pdf.includes(checksum) || pdf.includes(Buffer.from(attachment.subarray(0, SAMPLE_BYTES)))) return false;
  return !/\/(Encrypt|(ASCII85|ASCIIHex|LZW|RunLength|Brotli)Decode)/.test(pdf.toString('latin1'));
}

export function wasCutShort(pdf: Buffer): boolean {
  return !pdf.subarray(-TAIL_BYTES).includes('%%EOF');
}

/** Whether it holds a file and speaks of an e-invoice, whatever its list of files says. */
export function hasInvoiceTraces(pdf: Buffer): boolean {
  const text = pdf.toString('latin1');
  return /\/EmbeddedFile\b/.test(text) && /factur-x|zugferd|xrechnung/i.test(text);
}
