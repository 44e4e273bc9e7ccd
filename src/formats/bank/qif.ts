import type { ReadOptions } from '../table/columns.ts';
import type { SheetRow } from '../table/sheet.ts';
import { badField, cutShort, type Section, wording } from './statement.ts';
import { checkMarks, startOf } from './statement-limits.ts';
import { readBankTable } from './table/read-bank-table.ts';

const header = ['date', 'amount', 'label', 'details', 'reference', 'account'];

/** The lists of movements, as opposed to those of categories, securities or investments. */
const ofMovements = /^!type:\s*(bank|banque|cash|ccard|oth [al])/i;

export function isQif(start: string): boolean {
  return /^\s*!(type:|account|option:)/i.test(start);
}

/** Quicken pads with spaces, and puts an apostrophe before a year of this century: ` 1/ 2'26`. */
function dateOf(written = ''): string {
  return written
    .replace(/' ?(\d)$/, '/0$1')
    .replace("'", '/')
    .replace(/(?<=[/.-]) /g, '');
}

function rowsOf(text: string): SheetRow[] {
  const rows: SheetRow[] = [];
  let fields = new Map<string, string>();
  let [list, account, start] = ['', '', 0];
  for (const [index, raw] of text.split('\n').entries()) {
    const content = startOf(raw).trim();
    const code = content.charAt(0);
    if (code === '!') list = /^!(option|clear)/i.test(content) ? list : content;
    else if (code === '^') {
      const field = (name: string): string => fields.get(name) ?? '';
      if (/^!account/i.test(list)) account = wording(field('N'));
      else if (ofMovements.test(list) && fields.size > 0) {
        if (!field('D')) throw badField(start, 'date');
        rows.push({
          line: start,
          cells: [dateOf(field('D')), field('T') || field('U'), field('P'), field('M'), field('N'), account],
        });
      }
      fields = new Map();
    } else if (code !== '' && !fields.has(code)) {
      if (fields.size === 0) start = index + 1;
      fields.set(code, content.slice(1).trim());
    }
  }
  if (fields.size > 0) throw cutShort('QIF');
  return rows;
}

/** QIF does not say how its dates and numbers are written, so it is read as a table is. Its amounts are signed. */
export function readQif(text: string, { map: _, ...options }: ReadOptions): Section[] {
  checkMarks(text, { movement: /\n\^/g, statement: /\n!type:/gi });
  if (!new RegExp(ofMovements, 'im').test(text)) return [];
  const rows = [{ line: 0, cells: header }, ...rowsOf(text)];
  const sheet = { name: null, separator: null, top: rows.slice(0, 1), rows: () => rows };
  return readBankTable([sheet], { ...options, spending: options.spending ?? 'negative' });
}
