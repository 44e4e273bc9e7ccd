import { SaxesParser } from 'saxes';
import { invalid } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/table-files.ts';
import { fileLimits } from './file-limits.ts';

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly text: string;
  readonly line: number;
}

/** Visits each element as it closes, so children come first, and keeps none. No declared entity is ever expanded. */
export function walkXml(xml: string, visit: (element: XmlElement, ancestors: readonly XmlElement[]) => void): void {
  const parser = new SaxesParser();
  const open: (XmlElement & { text: string })[] = [];
  const refuse = (): never => {
    throw invalid(tableFileText.badXml({ line: parser.line }), 'unreadable-file');
  };
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('error', refuse);
  parser.on('doctype', () => {
    throw invalid(tableFileText.doctype, 'unreadable-file');
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length >= fileLimits.xmlDepth) refuse();
    open.push({ name: name.slice(name.indexOf(':') + 1), attributes, text: '', line: parser.line });
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const element = open.pop();
    if (element) visit(element, open);
  });
  parser.write(xml.trimStart()).close();
}
