import { groupBy } from '../../domain/group-by.ts';
import { compact } from '../../domain/identifiers.ts';
import { sum } from '../../domain/money.ts';
import { invalid, isProblem, Problem } from '../../domain/problem.ts';
import { importRuleText } from '../../i18n/admin/import-rules.ts';
import { statementFileText, statementNoticeText } from '../../i18n/files/statements.ts';
import type { FileNotice, ReadOptions } from '../table/columns.ts';
import { type Content, contentOf, isZip, sheetsOf } from '../table/open-sheets.ts';
import { excerpt, type Sheet } from '../table/sheet.ts';
import { unreadableFile } from '../unreadable-file.ts';
import { balanceWarning } from './balances.ts';
import { isXml, readCamt } from './camt.ts';
import { isCfonb, readCfonb } from './cfonb.ts';
import { withFingerprints } from './fingerprints.ts';
import { isMt940, readMt940 } from './mt940.ts';
import { isOfx, readOfx } from './ofx.ts';
import { isQif, readQif } from './qif.ts';
import type { Movement, Section, Statement, StatementFormat, Withdrawal } from './statement.ts';
import { checkCounts } from './statement-limits.ts';
import { readBankTable } from './table/read-bank-table.ts';
import { unzip, type Zipped } from './zipped.ts';

const START_CHARACTERS = 2048;
const NOTICES_LISTED = 100;

const textFormats = [
  { format: 'ofx', name: 'OFX', recognises: isOfx, read: readOfx },
  { format: 'camt', name: 'XML', recognises: isXml, read: readCamt },
  { format: 'qif', name: 'QIF', recognises: isQif, read: readQif },
  { format: 'cfonb', name: 'CFONB 120', recognises: isCfonb, read: readCfonb },
  { format: 'mt940', name: 'MT940', recognises: isMt940, read: readMt940 },
] as const;

export interface StatementFile {
  readonly format: StatementFormat;
  /** One for each account and currency, in the file's order. Never empty. */
  readonly statements: readonly Statement[];
}

/** What one file holds. An archive has several. */
interface Part {
  readonly format: StatementFormat;
  readonly sections: readonly Section[];
}

/** How a spreadsheet is to be read, which may depend on its header. */
export type OptionsFor = (sheets: readonly Sheet[]) => ReadOptions;

async function tableSections(content: Content, optionsFor: OptionsFor): Promise<Section[]> {
  try {
    const sheets = await sheetsOf(content);
    return readBankTable(sheets, optionsFor(sheets));
  } catch (error) {
    if (!isProblem(error) || error.code !== 'missing-columns') throw error;
    throw invalid(statementFileText.unknownFormat({ reason: error.detail }), error.code);
  }
}

async function partOf(content: Content, optionsFor: OptionsFor): Promise<Part> {
  const text = 'text' in content ? content.text : '';
  const known = textFormats.find(({ recognises }) => recognises(text.slice(0, START_CHARACTERS)));
  if (!known) return { format: 'table', sections: await tableSections(content, optionsFor) };
  const sections = known.read(text, optionsFor([]));
  if (sections.length === 0) throw invalid(statementFileText.noStatement({ format: known.name }), 'no-statement');
  return { format: known.format, sections };
}

async function zippedParts({ files }: Zipped, optionsFor: OptionsFor): Promise<Part[]> {
  const parts: Part[] = [];
  const counts = { movements: 0, statements: 0 };
  for (const { name, bytes } of files) {
    try {
      // Each workbook could unpack to the limit again.
      if (files.length > 1 && isZip(bytes)) throw unreadableFile(statementFileText.nestedArchive);
      parts.push(await partOf(contentOf(bytes), optionsFor));
    } catch (error) {
      if (!isProblem(error)) throw error;
      throw new Problem(
        error.status,
        error.code,
        statementFileText.inArchive({ name: excerpt(name), reason: error.detail }),
      );
    }
    const { sections = [] } = parts.at(-1) ?? {};
    counts.statements += sections.length;
    counts.movements += sum(sections.map(({ lines }) => lines.length));
    checkCounts(counts);
  }
  if (parts.length === 0) throw invalid(statementFileText.noStatement({ format: 'zip' }), 'no-statement');
  const wordings = new Set(
    parts.flatMap(({ format, sections }) => sections.map(({ origin }) => `${format} ${origin}`)),
  );
  if (wordings.size > 1) throw unreadableFile(statementFileText.mixedArchive);
  return parts;
}

/**
 * Sections that follow on from each other are one run, in which identical lines are different purchases. A section that
 * does not open where the last one closed may repeat it, as when two downloads were joined into one file.
 */
function runsOf(sections: readonly Section[], opensFile: ReadonlySet<Section>): Section[][] {
  const runs: Section[][] = [];
  for (const section of sections) {
    const run = runs.at(-1);
    const reached = run?.at(-1)?.closingBalance;
    const follows =
      reached && section.openingBalance ? section.openingBalance === reached : !reached && !opensFile.has(section);
    if (run && follows) run.push(section);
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

function leftOutNotices(names: readonly string[] = []): FileNotice[] {
  if (!names[0]) return [];
  return [
    { code: 'other-files', message: statementNoticeText.otherFiles({ count: names.length, name: excerpt(names[0]) }) },
  ];
}

/** A correction may be of a movement in an earlier section. */
function withdrawalsIn(sections: readonly Section[]): Withdrawal[] {
  const earlier = new Map<string, Movement>();
  return sections.flatMap(({ lines, withdrawn }) => {
    const taken = withdrawn?.map((one) => ('amount' in one ? one : (earlier.get(one.bankId) ?? one)));
    if (withdrawn) for (const line of lines) earlier.set(line.bankId, line);
    return taken ?? [];
  });
}

function statementOf(
  sections: readonly [Section, ...Section[]],
  format: StatementFormat,
  opensFile: ReadonlySet<Section>,
): Statement {
  const [{ account, currency, openingBalance, origin = format }] = sections;
  const taken = withdrawalsIn(sections);
  const gone = new Set(taken);
  const standing = (run: readonly Section[]): Movement[] =>
    run.flatMap(({ lines }) => lines.filter((line) => !gone.has(line)));
  const lines = runsOf(sections, opensFile).flatMap((run) => withFingerprints(standing(run), origin));
  return {
    account,
    currency,
    openingBalance,
    closingBalance: sections.at(-1)?.closingBalance ?? null,
    lines: [...new Map(lines.map((line) => [line.fingerprint, line])).values()],
    withdrawn: [
      ...withFingerprints(
        taken.filter((one) => 'amount' in one),
        origin,
      ),
      ...taken.filter((one) => !('amount' in one)),
    ],
    notices: firstNotices(sections.flatMap((section) => [section.notices ?? [], balanceWarning(section) ?? []].flat())),
  };
}

/** Reads a bank's file, or an archive of them, in whichever format it is. `options` matter only to tables and QIF. */
export async function readStatements(
  bytes: Uint8Array,
  options: ReadOptions | OptionsFor = {},
): Promise<StatementFile> {
  const optionsFor = typeof options === 'function' ? options : () => options;
  const content = contentOf(bytes);
  const zipped = 'text' in content ? undefined : await unzip(content);
  const parts = zipped ? await zippedParts(zipped, optionsFor) : [await partOf(content, optionsFor)];
  const { format = 'table' } = parts[0] ?? {};
  const keyOf = ({ account, currency }: Section): string => `${compact(account)} ${currency}`;
  const opensFile = new Set(
    parts.flatMap(({ sections }) => [...groupBy(sections, keyOf).values()].map(([first]) => first)),
  );
  const accounts = groupBy(
    parts.flatMap(({ sections }) => sections),
    keyOf,
  );
  const statements = [...accounts.values()].map((own) => statementOf(own, format, opensFile));
  return {
    format,
    statements: statements.map((one) => ({ ...one, notices: [...one.notices, ...leftOutNotices(zipped?.leftOut)] })),
  };
}
