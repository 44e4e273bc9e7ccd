import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';
import { MiB } from '../../../domain/limits.ts';
import type { Problem } from '../../../domain/problem.ts';
import { tableFileText } from '../../../i18n/files/tables.ts';
import { unreadableFile } from '../../unreadable-file.ts';
import { fileLimits } from '../file-limits.ts';

const CHUNK_LENGTH = 64 * 1024;
const LONGEST_NAME = 100;
const MOST_ATTRIBUTES = 1000;

export interface XmlRules {
  /** The parser holds a tag or a text whole, so the stretch between two tags has a bound. */
  readonly longestStretch: number;
  readonly damaged: (line: number) => Problem;
  readonly doctype: () => Problem;
}

const importRules: XmlRules = {
  longestStretch: MiB,
  damaged: (line) => unreadableFile(tableFileText.badXml({ line })),
  doctype: () => unreadableFile(tableFileText.doctype),
};

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** What follows its last child, if it has any. */
  readonly text: string;
  readonly line: number;
}

/** Bytes are decoded a piece at a time: a workbook's sheet can be larger than the heap has room for. */
function* chunksOf(xml: string | Buffer): Generator<string> {
  const decoder = new StringDecoder('utf8');
  for (let at = 0; at < xml.length; at += CHUNK_LENGTH) {
    const end = at + CHUNK_LENGTH;
    const chunk = typeof xml === 'string' ? xml.slice(at, end) : decoder.write(xml.subarray(at, end));
    yield at === 0 ? chunk.trimStart() : chunk;
  }
}

/** Visits each element as it closes, so children come first, and keeps none. No declared entity is ever expanded. */
export function walkXml(
  xml: string | Buffer,
  visit: (element: XmlElement, ancestors: readonly XmlElement[]) => void,
  rules = importRules,
): void {
  const parser = new SaxesParser();
  const open: (XmlElement & { text: string })[] = [];
  let sinceTag = 0;
  let attributeCount = 0;
  const refuse = (): never => {
    throw rules.damaged(parser.line);
  };
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('error', refuse);
  parser.on('doctype', () => {
    throw rules.doctype();
  });
  parser.on('attribute', () => {
    attributeCount += 1;
    if (attributeCount > MOST_ATTRIBUTES) refuse();
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length >= fileLimits.xmlDepth || name.length > LONGEST_NAME) refuse();
    const parent = open.at(-1);
    if (parent) parent.text = '';
    open.push({ name: name.slice(name.indexOf(':') + 1), attributes, text: '', line: parser.line });
    sinceTag = 0;
    attributeCount = 0;
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop();
    if (element) visit(element, open);
  });
  for (const chunk of chunksOf(xml)) {
    sinceTag += chunk.length;
    if (sinceTag > rules.longestStretch) refuse();
    parser.write(chunk);
  }
  parser.close();
}
