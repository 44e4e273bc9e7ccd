import { strToU8, zipSync } from 'fflate';
import { english } from '../../../src/i18n/text.ts';

export const utf8 = (text: string) => Buffer.from(text);

const highBytes = { '€': '\x80', Œ: '\x8c', '’': '\x92', œ: '\x9c' };
export const windows1252 = (text: string) =>
  Buffer.from(
    text.replace(/[€Œ’œ]/g, (letter) => highBytes[letter]),
    'latin1',
  );

export const french = { dateFormat: 'DD/MM/YYYY', decimalMark: ',', thousandSeparator: ' ' };
export const american = { dateFormat: 'MM/DD/YYYY', decimalMark: '.', thousandSeparator: ',' };

export const messages = (notices) => notices.map(({ message }) => english(message));
export const reasons = (errors) => errors.map(({ line, column, reason }) => `${line} ${column}: ${english(reason)}`);

/** The index of each style in the workbooks that `workbookParts` makes. */
export const style = { postal: 1, date: 2, percent: 3, siren: 4, euros: 5 };

export const textCell = (text: string) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
export const numberCell = (value, styleIndex = 0) => `<c s="${styleIndex}"><v>${value}</v></c>`;
export const row = (...cells: string[]) => `<row>${cells.join('')}</row>`;

export function workbookParts(sheets: Record<string, string>, { strings = '', from1904 = false } = {}) {
  const names = Object.keys(sheets);
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return {
    '_rels/.rels': `<Relationships>${link('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook><workbookPr date1904="${from1904}"/><sheets>${names.map((name, index) => `<sheet name="${name}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => link(`s${index}`, 'worksheet', `/xl/s${index}.xml`)).join('')}${link('t', 'sharedStrings', 'strings.xml')}${link('y', 'styles', 'styles.xml')}</Relationships>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="000\\ 000\\ 000"/><numFmt numFmtId="166" formatCode="#,##0.00\\ &quot;d'euros&quot;;[Red]\\-#,##0.00"/></numFmts><cellXfs>${[0, 164, 14, 10, 165, 166].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, index) => [`xl/s${index}.xml`, `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`]),
    ),
  };
}

export const zipped = (parts: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, part]) => [path, typeof part === 'string' ? strToU8(part) : part]),
    ),
    { mtime: '2026-11-30' },
  );

export const workbook = (...args: Parameters<typeof workbookParts>) => zipped(workbookParts(...args));
