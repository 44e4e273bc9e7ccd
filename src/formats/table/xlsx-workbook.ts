import { posix } from 'node:path';
import { invalid, isProblem } from '../../domain/problem.ts';
import { tableFileText } from '../../i18n/table-files.ts';
import { walkXml, type XmlElement } from './walk-xml.ts';
import { type NumberStyle, numberStyle, unixEpochSerial } from './xlsx-numbers.ts';
import { damagedWorkbook, openArchive } from './zip-archive.ts';

type WalkPart = (path: string, visit: Parameters<typeof walkXml>[1]) => void;

interface Relationship {
  readonly id: string;
  readonly type: string;
  readonly path: string;
}

/** All that the cells of a workbook refer to. */
export interface Workbook {
  readonly walkPart: WalkPart;
  /** The visible ones, in the order of their tabs. */
  readonly sheets: readonly { readonly name: string; readonly path: string }[];
  readonly strings: readonly string[];
  readonly styles: readonly NumberStyle[];
  readonly epochSerial: number;
}

/** Phonetic hints are stored beside a cell's text, and are not part of it. */
export function isCellText(element: XmlElement, ancestors: readonly XmlElement[]): boolean {
  return element.name === 't' && ancestors.at(-1)?.name !== 'rPh';
}

export function unescapeCellText(stored: string): string {
  return stored
    .replace(/_x([0-9a-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
    .trim();
}

function relationshipsOf(walkPart: WalkPart, part: string): Relationship[] {
  const folder = posix.dirname(part);
  const found: Relationship[] = [];
  walkPart(posix.join(folder, '_rels', `${posix.basename(part)}.rels`), ({ attributes: { Id, Type, Target } }) => {
    if (!Id || !Type || !Target) return;
    found.push({ id: Id, type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) });
  });
  return found;
}

function sharedStrings(walkPart: WalkPart, path: string): string[] {
  const strings: string[] = [];
  let runs = '';
  walkPart(path, (element, ancestors) => {
    if (isCellText(element, ancestors)) runs += element.text;
    if (element.name !== 'si') return;
    strings.push(unescapeCellText(runs));
    runs = '';
  });
  return strings;
}

function numberStyles(walkPart: WalkPart, path: string): NumberStyle[] {
  const codes = new Map<number, string | undefined>();
  const ids: number[] = [];
  walkPart(path, ({ name, attributes }, ancestors) => {
    const list = ancestors.at(-1)?.name;
    if (name === 'numFmt' && list === 'numFmts') codes.set(Number(attributes.numFmtId), attributes.formatCode);
    if (name === 'xf' && list === 'cellXfs') ids.push(Number(attributes.numFmtId));
  });
  return ids.map((id) => numberStyle(id, codes.get(id)));
}

function partWalker(bytes: Uint8Array): WalkPart {
  const fileAt = openArchive(bytes);
  if (!fileAt('_rels/.rels')) throw invalid(tableFileText.notWorkbook, 'unreadable-file');
  return (path, visit) => {
    const part = fileAt(path);
    if (!part) throw damagedWorkbook();
    try {
      walkXml(part.toString('utf8'), visit);
    } catch (error) {
      throw isProblem(error) && error.status === 400 ? damagedWorkbook() : error;
    }
  };
}

export function openWorkbook(bytes: Uint8Array): Workbook {
  const walkPart = partWalker(bytes);
  const main = relationshipsOf(walkPart, '').find(({ type }) => type === 'officeDocument')?.path;
  if (!main || !/workbook[^/]*\.xml$/i.test(main)) throw invalid(tableFileText.notWorkbook, 'unreadable-file');
  const parts = relationshipsOf(walkPart, main);
  const worksheets = new Map(parts.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const sheets: { name: string; path: string }[] = [];
  let epochSerial: number = unixEpochSerial.from1900;
  walkPart(main, ({ name, attributes }) => {
    if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) epochSerial = unixEpochSerial.from1904;
    if (name !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') return;
    const path = worksheets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
    if (path) sheets.push({ name: attributes.name ?? '', path });
  });
  const stringsPath = parts.find(({ type }) => type === 'sharedStrings')?.path;
  const stylesPath = parts.find(({ type }) => type === 'styles')?.path;
  return {
    walkPart,
    sheets,
    strings: stringsPath ? sharedStrings(walkPart, stringsPath) : [],
    styles: stylesPath ? numberStyles(walkPart, stylesPath) : [],
    epochSerial,
  };
}
