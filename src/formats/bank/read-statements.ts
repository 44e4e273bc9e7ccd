import { compact } from '../../domain/identifiers.ts';
import { invalid, isProblem } from '../../domain/problem.ts';
import { importRuleText } from '../../i18n/admin/import-rules.ts';
import { statementFileText } from '../../i18n/files/statements.ts';
import type { FileNotice, ReadOptions } from '../table/columns.ts';
import { type Content, contentOf, sheetsOf } from '../table/open-sheets.ts';
import { balanceWarning } from './balances.ts';
import { readBankTable } from './bank-table.ts';
import { isXml, readCamt } from './camt.ts';
import { isCfonb, readCfonb } from './cfonb.ts';
import { withFingerprints } from './fingerprints.ts';
import { isMt940, readMt940 } from './mt940.ts';
import { isOfx, readOfx } from './ofx.ts';
import type { Section, Statement, StatementFormat } from './statement.ts';

const START_CHARACTERS = 2048;
const NOTICES_LISTED = 100;

const textFormats = [
  { format: 'ofx', name: 'OFX', recognises: isOfx, read: readOfx },
  { format: 'camt', name: 'XML', recognises: isXml, read: readCamt },
  { format: 'cfonb', name: 'CFONB 120', recognises: isCfonb, read: readCfonb },
  { format: 'mt940', name: 'MT940', recognises: isMt940, read: readMt940 },
] as const;

export interface StatementFile {
  readonly format: StatementFormat;
  /** One for each account and currency, in the file's order. Never empty. */
  readonly statements: readonly Statement[];
}

async function tableSections(content: Content, options: ReadOptions): Promise<Section[]> {
  try {
    return readBankTable(await sheetsOf(content), options);
  } catch (error) {
    if (!isProblem(error) || error.code !== 'missing-columns') throw error;
    throw invalid(statementFileText.unknownFormat({ reason: error.detail }), error.code);
  }
}

async function sectionsOf(
  content: Content,
  options: ReadOptions,
): Promise<{ format: StatementFormat; sections: Section[] }> {
  const text = 'text' in content ? content.text : '';
  const known = textFormats.find(({ recognises }) => recognises(text.slice(0, START_CHARACTERS)));
  if (!known) return { format: 'table', sections: await tableSections(content, options) };
  const sections = known.read(text);
  if (sections.length === 0) throw invalid(statementFileText.noStatement({ format: known.name }), 'no-statement');
  return { format: known.format, sections };
}

/**
 * Sections that follow on from each other are one run, in which identical lines are different purchases. A section that
 * does not open where the last one closed may repeat it, as when two downloads were joined into one file.
 */
function runsOf(sections: readonly Section[]): Section[][] {
  const runs: Section[][] = [];
  for (const section of sections) {
    const run = runs.at(-1);
    const reached = run?.at(-1)?.closingBalance;
    if (run && (!reached || section.openingBalance === reached)) run.push(section);
    else runs.push([section]);
  }
  return runs;
}

function firstNotices(notices: readonly FileNotice[]): readonly FileNotice[] {
  const count = notices.length - NOTICES_LISTED;
  if (count <= 1) return notices;
  return [
    ...notices.slice(0, NOTICES_LISTED),
    { code: 'more-notices', message: importRuleText.moreNotices({ count }) },
  ];
}

function statementOf(sections: readonly [Section, ...Section[]], format: StatementFormat): Statement {
  const [{ account, currency, openingBalance, isExport }] = sections;
  const lines = runsOf(sections).flatMap((run) =>
    withFingerprints(
      run.flatMap((section) => section.lines),
      isExport ? 'export' : format,
    ),
  );
  return {
    account,
    currency,
    openingBalance,
    closingBalance: sections.at(-1)?.closingBalance ?? null,
    lines: [...new Map(lines.map((line) => [line.fingerprint, line])).values()],
    notices: firstNotices(sections.flatMap((section) => [section.notices ?? [], balanceWarning(section) ?? []].flat())),
  };
}

/** Reads a bank's file in whichever format it is. `options` matter only to CSV and xlsx. */
export async function readStatements(bytes: Uint8Array, options: ReadOptions = {}): Promise<StatementFile> {
  const { format, sections } = await sectionsOf(contentOf(bytes), options);
  const accounts = new Map<string, [Section, ...Section[]]>();
  for (const section of sections) {
    const key = `${compact(section.account)} ${section.currency}`;
    const earlier = accounts.get(key);
    if (earlier) earlier.push(section);
    else accounts.set(key, [section]);
  }
  return { format, statements: [...accounts.values()].map((own) => statementOf(own, format)) };
}
