import type { ReceivedInvoice } from '../../../domain/purchases/received-invoice.ts';
import { receivedText } from '../../../i18n/purchases/received.ts';
import type { Text } from '../../../i18n/text.ts';
import { checked } from './checked.ts';
import { readCii } from './cii.ts';
import { refusal } from './refusal.ts';
import { readUbl } from './ubl.ts';
import { parseXml, type XmlNode } from './xml-tree.ts';

const UBL_NAMESPACE = 'urn:oasis:names:specification:ubl:schema:xsd:';
/** Of ZUGFeRD 1 before its release, whose root was `Invoice`. */
const EARLY_ZUGFERD_NAMESPACE = 'urn:un:unece:uncefact:data:standard:CBFBUY:';
/** What the Peppol network wraps a document in. */
const ENVELOPE = 'StandardBusinessDocument';

export const invoiceRoots: readonly string[] = ['CrossIndustryInvoice', 'Invoice', 'CreditNote'];

/** What may be taken for an e-invoice, by its root. */
export const lookalikes: ReadonlyMap<string, Text> = new Map([
  ['CrossIndustryDocument', receivedText.zugferd1],
  ['FatturaElettronica', receivedText.fatturaPa],
  ['SCRDMCCBDACIOMessageStructure', receivedText.order],
  ['Order', receivedText.order],
  ['OrderResponse', receivedText.order],
  ['Quotation', receivedText.quote],
]);

/** Several formats call their root `Invoice`. */
function declares({ attributes }: XmlNode, namespace: string): boolean {
  return Object.values(attributes).some((value) => value.startsWith(namespace));
}

export function readXml(bytes: Uint8Array, rootName: string): ReceivedInvoice {
  const other = (root: string) => refusal(lookalikes.get(root) ?? receivedText.otherXml({ root }));
  if (rootName !== ENVELOPE && !invoiceRoots.includes(rootName)) throw other(rootName);
  const outer = parseXml(bytes);
  const root = (outer.name === ENVELOPE && outer.children.at(-1)) || outer;
  if (root.name === 'CrossIndustryInvoice') return checked(readCii(root));
  const isUbl = invoiceRoots.includes(root.name) && [root, outer].some((node) => declares(node, UBL_NAMESPACE));
  if (isUbl) return checked(readUbl(root));
  throw declares(root, EARLY_ZUGFERD_NAMESPACE) ? refusal(receivedText.zugferd1) : other(root.name);
}
