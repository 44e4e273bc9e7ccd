import { limits, MiB } from '../../domain/limits.ts';
import { sum } from '../../domain/money.ts';
import { invalid, isProblem, tooLarge } from '../../domain/problem.ts';
import { fileLimitText } from '../../i18n/files/limits.ts';
import { statementFileText } from '../../i18n/files/statements.ts';
import { fileLimits } from '../table/file-limits.ts';
import { openArchive } from '../table/xlsx/zip-archive.ts';

/** Folders, and what a Mac or Windows adds to an archive. */
const clutter = /\/$|(^|\/)(__macosx\/|\.|thumbs\.db$|desktop\.ini$)/;
/** What banks send along with their statements. */
const notData = /\.(pdf|png|jpe?g|gif|html?|xslt?|xsd|sig|p7s)$/;

export interface Zipped {
  /** In the order of their names. */
  readonly files: readonly { readonly name: string; readonly bytes: Uint8Array }[];
  readonly leftOut: readonly string[];
}

function asDamage(error: unknown): never {
  throw isProblem(error) && error.status === 400 ? invalid(statementFileText.damagedArchive, error.code) : error;
}

/** Undefined for a workbook, which is an archive too. */
export async function unzip(bytes: Uint8Array): Promise<Zipped | undefined> {
  const { sizes, fileAt } = await openArchive(bytes).catch(asDamage);
  if (sizes.has('_rels/.rels') || sizes.has('mimetype')) return undefined;
  const names = [...sizes.keys()].filter((name) => !clutter.test(name)).sort();
  const wanted = names.filter((name) => !notData.test(name));
  if (wanted.length > fileLimits.zipped) throw tooLarge(fileLimitText.zipped({ max: fileLimits.zipped }));
  if (sum(wanted.map((name) => sizes.get(name) ?? 0)) > limits.uploadBytes)
    throw tooLarge(fileLimitText.unzipped({ megabytes: limits.uploadBytes / MiB }));
  const files: { name: string; bytes: Uint8Array }[] = [];
  for (const name of wanted) files.push({ name, bytes: (await fileAt(name).catch(asDamage)) ?? new Uint8Array() });
  return { files, leftOut: names.filter((name) => notData.test(name)) };
}
