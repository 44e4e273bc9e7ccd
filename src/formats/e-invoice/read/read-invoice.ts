import { limits, MiB } from '../../../domain/limits.ts';
import { oneLine } from '../../../domain/plain-text.ts';
import { invalid, isProblem } from '../../../domain/problem.ts';
import type { ReceivedInvoice } from '../../../domain/purchases/received-invoice.ts';
import { receivedText } from '../../../i18n/purchases/received.ts';
import type { Text } from '../../../i18n/text.ts';
import { embeddedXml } from './pdf/embedded-xml.ts';
import { readXml } from './read-xml.ts';
import { NOT_E_INVOICE, refusal } from './refusal.ts';
import { rootName } from './xml-tree.ts';

/** How far into a file readers look for the header of a PDF. */
const HEAD_BYTES = 1024;

function whatElse(head: string): Text {
  if (head === '') return receivedText.empty;
  if (/^(\x89PNG|\xff\xd8\xff|GIF8|II\*|MM.\*|RIFF.{4}WEBP|.{4}ftyp(hei|avi|mif))/s.test(head))
    return receivedText.image;
  return head.startsWith('PK') ? receivedText.archive : receivedText.otherFile;
}

/** Null for a plain PDF. */
async function read(bytes: Uint8Array): Promise<ReceivedInvoice | null> {
  if (bytes.length > limits.uploadBytes) {
    throw refusal(receivedText.fileTooLarge({ megabytes: limits.uploadBytes / MiB }));
  }
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1');
  const root = head.startsWith('%PDF-') ? null : rootName(bytes);
  if (root) return readXml(bytes, root);
  if (head.startsWith('PK') || !head.includes('%PDF-')) throw refusal(whatElse(head));
  const xml = await embeddedXml(bytes);
  return xml && readXml(xml.bytes, xml.root);
}

/**
 * Reads a Factur-X PDF, or CII or UBL, by its content and whatever its name. A sound PDF with no e-invoice inside is
 * refused as `plain-pdf`, and anything else as `not-e-invoice`.
 */
export async function readInvoice(file: { name: string; bytes: Uint8Array }): Promise<ReceivedInvoice> {
  const name = oneLine(file.name);
  const invoice = await read(file.bytes).catch((error: unknown) => {
    if (!isProblem(error)) throw error;
    throw invalid(receivedText.refused({ file: name, cause: error.detail }), NOT_E_INVOICE);
  });
  if (!invoice) throw invalid(receivedText.plainPdf({ file: name }), 'plain-pdf');
  return invoice;
}
