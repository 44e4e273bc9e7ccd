import { limits, MiB } from '../../../../domain/limits.ts';
import { receivedText } from '../../../../i18n/purchases/received.ts';
import { invoiceRoots, lookalikes } from '../read-xml.ts';
import { refusal } from '../refusal.ts';
import { rootName } from '../xml-tree.ts';
import { attachmentsOf } from './attachments.ts';
import { hasInvoiceTraces, wasAltered, wasCutShort } from './soundness.ts';

const usualName = /^(factur-x|zugferd-invoice|xrechnung)\.xml$/i;

/**
 * The e-invoice in a PDF, known by its root, or else what resembles one. Null for a sound PDF that has neither.
 * A usual name only decides between several, as the others may be the invoices that this one corrects.
 */
export async function embeddedXml(pdf: Uint8Array): Promise<{ bytes: Uint8Array; root: string } | null> {
  const files = (await attachmentsOf(pdf))
    .map(({ name, bytes }) => ({ bytes, root: rootName(bytes) ?? '', isUsual: usualName.test(name) }))
    .sort((a, b) => Number(b.isUsual) - Number(a.isUsual));
  const isKnown = (root: string): boolean => invoiceRoots.includes(root) || lookalikes.has(root);
  const hasDamagedInvoice = files[0]?.isUsual && !files.some(({ isUsual, root }) => isUsual && isKnown(root));
  if (hasDamagedInvoice) throw refusal(receivedText.damagedPdf);
  const found = files.find(({ root }) => invoiceRoots.includes(root)) ?? files.find(({ root }) => isKnown(root));
  if (found && found.bytes.length > limits.embeddedXmlBytes) {
    throw refusal(receivedText.xmlTooLarge({ megabytes: limits.embeddedXmlBytes / MiB }));
  }
  const file = Buffer.from(pdf.buffer, pdf.byteOffset, pdf.length);
  const isDamaged = found
    ? wasAltered(found.bytes, file)
    : wasCutShort(file) || (files.every(({ bytes }) => bytes.length === 0) && hasInvoiceTraces(file));
  if (isDamaged) throw refusal(receivedText.damagedPdf);
  return found ?? null;
}
