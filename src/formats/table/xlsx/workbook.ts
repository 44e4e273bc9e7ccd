import { posix } from 'node:path';
import { MiB } from '../../../domain/limits.ts';
import { isProblem, tooLarge } from '../../../domain/problem.ts';
import { fileLimitText } from '../../../i18n/files/limits.ts';
import { tableFileText } from '../../../i18n/files/tables.ts';
import { unreadableFile } from '../../unreadable-file.ts';
import { checkStringCount, fileLimits, Tally } from '../file-limits.ts';
import { isCellText, unescapeCellText, withRun } from './cells.ts';
import { type NumberStyle, numberStyle, unixEpochSerial } from './numbers.ts';
import { surveyXlsx } from './survey-xlsx.ts';
import { walkXml } from './walk-xml.ts';
import { damagedWorkbook, openArchive } from './zip-archive.ts';

const NAMES_TAG = 'definedNames>';

type PartAt = (path: string) => Promise<Buffer>;

interface Relationship {
  readonly id: string;
  readonly type: string;
  readonly path: string;
}

/** All that the cells of a workbook refer to. */
export interface Workbook {
  /** The visible ones, in the order of their tabs. */
  readonly sheets: readonly { readonly name: string; readonly xml: Buffer }[];
  readonly strings: readonly string[];
  readonly styles: readonly NumberStyle[];
  readonly epochSerial: number;
}

export function walkPart(xml: Buffer, visit: Parameters<typeof walkXml>[1]): void {
  try {
    walkXml(xml, visit);
  } catch (error) {
    throw isProblem(error) && error.status === 400 ? damagedWorkbook() : error;
  }
}

async function partsOf(bytes: Uint8Array): Promise<PartAt> {
  const { fileAt } = await openArchive(bytes);
  if (!(await fileAt('_rels/.rels'))) throw unreadableFile(tableFileText.notWorkbook);
  return async (path) => {
    const part = await fileAt(path);
    if (!part) throw damagedWorkbook();
    return part;
  };
}

function checkedList(xml: Buffer): Buffer {
  if (xml.length > fileLimits.listBytes)
    throw tooLarge(fileLimitText.lists({ kilobytes: fileLimits.listBytes / 1024 }));
  return xml;
}

/** A workbook may carry megabytes of named ranges, which nothing here reads. */
function withoutNames(xml: Buffer): Buffer {
  const [opening, closing] = [xml.indexOf(NAMES_TAG), xml.lastIndexOf(NAMES_TAG)];
  return opening === closing
    ? xml
    : Buffer.concat([
        xml.subarray(0, opening),
        Buffer.from('definedNames/>'),
        xml.subarray(closing + NAMES_TAG.length),
      ]);
}

async function relationshipsOf(partAt: PartAt, part: string): Promise<Relationship[]> {
  const folder = posix.dirname(part);
  const found: Relationship[] = [];
  const xml = checkedList(await partAt(posix.join(folder, '_rels', `${posix.basename(part)}.rels`)));
  walkPart(xml, ({ attributes: { Id, Type, Target } }) => {
    if (!Id || !Type || !Target) return;
    found.push({ id: Id, type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) });
  });
  return found;
}

function sharedStrings(xml: Buffer): string[] {
  const strings: string[] = [];
  const tally = new Tally();
  let runs = '';
  walkPart(xml, (element, ancestors) => {
    if (isCellText(element, ancestors)) runs = withRun(runs, element.text);
    if (element.name !== 'si') return;
    checkStringCount(strings.length + 1);
    tally.addText(runs.length);
    strings.push(unescapeCellText(runs));
    runs = '';
  });
  return strings;
}

function numberStyles(xml: Buffer): NumberStyle[] {
  const codes = new Map<number, string | undefined>();
  const ids: number[] = [];
  walkPart(xml, ({ name, attributes }, ancestors) => {
    const list = ancestors.at(-1)?.name;
    if (name === 'numFmt' && list === 'numFmts') codes.set(Number(attributes.numFmtId), attributes.formatCode);
    if (name === 'xf' && list === 'cellXfs') ids.push(Number(attributes.numFmtId));
  });
  return ids.map((id) => numberStyle(id, codes.get(id)));
}

/** Every limit is checked before the first cell is parsed. */
export async function openWorkbook(bytes: Uint8Array): Promise<Workbook> {
  const partAt = await partsOf(bytes);
  const main = (await relationshipsOf(partAt, '')).find(({ type }) => type === 'officeDocument')?.path;
  if (!main || !/workbook[^/]*\.xml$/i.test(posix.basename(main).slice(0, 255)))
    throw unreadableFile(tableFileText.notWorkbook);
  const parts = await relationshipsOf(partAt, main);
  const worksheets = new Map(parts.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const tabs: { name: string; path: string }[] = [];
  let epochSerial: number = unixEpochSerial.from1900;
  walkPart(checkedList(withoutNames(await partAt(main))), ({ name, attributes }) => {
    if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) epochSerial = unixEpochSerial.from1904;
    if (name !== 'sheet' || (attributes.state ?? 'visible') !== 'visible') return;
    const path = worksheets.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
    if (path) tabs.push({ name: attributes.name ?? '', path });
    if (tabs.length > fileLimits.sheets) throw tooLarge(fileLimitText.sheets({ max: fileLimits.sheets }));
  });
  const stringsPath = parts.find(({ type }) => type === 'sharedStrings')?.path;
  const stylesPath = parts.find(({ type }) => type === 'styles')?.path;
  const styles = stylesPath ? await partAt(stylesPath) : undefined;
  if (styles && styles.length > fileLimits.stylesBytes)
    throw tooLarge(fileLimitText.styles({ megabytes: fileLimits.stylesBytes / MiB }));
  const strings = stringsPath ? await partAt(stringsPath) : undefined;
  const sheets: { name: string; xml: Buffer }[] = [];
  for (const { name, path } of tabs) sheets.push({ name, xml: await partAt(path) });
  surveyXlsx(
    sheets.map(({ xml }) => xml),
    strings,
  );
  return {
    sheets,
    strings: strings ? sharedStrings(strings) : [],
    styles: styles ? numberStyles(styles) : [],
    epochSerial,
  };
}
