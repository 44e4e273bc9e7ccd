import iconv from 'iconv-lite';
import { limits } from '../../../domain/limits.ts';
import { receivedText } from '../../../i18n/purchases/received.ts';
import { bytesToText } from '../../bytes-to-text.ts';
import { countUpTo } from '../../table/file-limits.ts';
import { walkXml, type XmlElement } from '../../table/xlsx/walk-xml.ts';
import { refusal } from './refusal.ts';

/** Room for a licence in a comment before the root. */
const HEAD_BYTES = 64 * 1024;

export interface XmlNode extends XmlElement {
  readonly children: readonly XmlNode[];
}

/** The bytes decide between Unicode and the rest, as declarations are often wrong. Among the rest, only it can tell. */
function decode(bytes: Uint8Array): string {
  const { text, isUnicode } = bytesToText(bytes);
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)/.exec(text.slice(0, 200))?.[1] ?? '';
  const isTelling = !isUnicode && !/^(utf|ucs|(us-)?ascii|iso-8859-1$)/i.test(declared);
  return isTelling && iconv.encodingExists(declared) ? iconv.decode(Buffer.from(bytes), declared) : text;
}

/** The name of the root, less its prefix, from the start of the file alone. Null for what is not XML. */
export function rootName(bytes: Uint8Array): string | null {
  const head = bytesToText(bytes.subarray(0, HEAD_BYTES)).text.replace(/<!--.*?(?:-->|$)|<\?.*?(?:\?>|$)/gs, '');
  return /^(?:ï»¿)?\s*<(?:!DOCTYPE\s+)?(?:[^\s<>:]{1,100}:)?([\w.-]{1,100})/i.exec(head)?.[1] ?? null;
}

export function parseXml(bytes: Uint8Array): XmlNode {
  const xml = decode(bytes);
  const max = limits.eInvoiceElements;
  if (countUpTo(max + 1, /<[^/!?]/g, xml) > max) throw refusal(receivedText.tooManyElements({ max }));
  /** At each depth, the elements whose parent has yet to close. */
  const waiting: XmlNode[][] = [];
  const keep = (element: XmlElement, { length: depth }: readonly XmlElement[]): void => {
    const [children = []] = waiting.splice(depth + 1);
    waiting[depth] ??= [];
    waiting[depth].push({ ...element, children });
  };
  walkXml(xml, keep, {
    // An invoice may carry whole files, in base 64.
    longestStretch: Number.POSITIVE_INFINITY,
    damaged: (line) => refusal(receivedText.damagedXml({ line })),
    doctype: () => refusal(receivedText.doctype),
  });
  const root = waiting[0]?.[0];
  if (!root) throw refusal(receivedText.damagedXml({ line: 1 }));
  return root;
}

/** The elements at each path in turn. A path is names without prefixes, such as `Price/PriceAmount`. */
export function all(from: XmlNode | undefined, ...paths: string[]): XmlNode[] {
  const below = (nodes: XmlNode[], name: string): XmlNode[] =>
    nodes.flatMap(({ children }) => children.filter((child) => child.name === name));
  return from ? paths.flatMap((path) => path.split('/').reduce(below, [from])) : [];
}

export function first(from: XmlNode | undefined, ...paths: string[]): XmlNode | undefined {
  return all(from, ...paths)[0];
}
