import { spellFrenchDates } from '../../src/domain/french-dates.ts';
import { oneLine, printable } from '../../src/domain/plain-text.ts';
import { invalid, isProblem, type Problem } from '../../src/domain/problem.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { catalogueText } from '../../src/i18n/core/catalogue.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import type { Text, Translate } from '../../src/i18n/text.ts';
import type { Flags } from './flags.ts';
import { inSourceLines } from './source-lines.ts';

export const Exit = { done: 0, failed: 1, invalid: 2, notFound: 3, denied: 4, refused: 5, unreachable: 6 } as const;

const exitByStatus: Readonly<Record<number, number>> = {
  400: Exit.invalid,
  401: Exit.denied,
  403: Exit.denied,
  404: Exit.notFound,
  405: Exit.invalid,
  409: Exit.refused,
  413: Exit.invalid,
  422: Exit.refused,
  429: Exit.denied,
  502: Exit.unreachable,
  503: Exit.unreachable,
  504: Exit.unreachable,
};

/** The catalogue's headline would misname these, whose detail says it all. */
const withoutHeadline = new Set([
  'not-set-up',
  'already-set-up',
  'damaged-profile',
  'local-file',
  'no-terminal',
  'disk-full',
  'disk-failure',
  'read-only',
  'damaged-database',
  'newer-database',
  'database-refused',
  'check-failed',
  'bad-backup',
  'cannot-listen',
  'idempotency-key-reused',
  'already-done',
]);

/** Ends a command that has already said what went wrong. */
export class Reported extends Error {
  readonly exitCode: number;

  constructor(exitCode: number) {
    super(`Exit ${exitCode}`);
    this.exitCode = exitCode;
  }
}

/** A command line that makes no sense. Its message points to the command's help. */
export function wrongUsage(detail: Text): Problem {
  return invalid(detail, 'usage');
}

export function exitCodeOfStatus(status: number): number {
  return exitByStatus[status] ?? Exit.failed;
}

export function exitCodeOf(error: unknown): number {
  if (error instanceof Reported) return error.exitCode;
  return isProblem(error) ? exitCodeOfStatus(error.status) : Exit.failed;
}

/** The cause, with each field named by its flag. */
export function reasonsOf(problem: Problem, t: Translate, flags: Flags): string[] {
  const { errors = {}, detail, status } = problem;
  const fields = Object.entries(errors).filter(([path]) => path !== 'id');
  const named = (path: string, reason: Text): string =>
    oneLine(t(validationText.field({ field: flags.spell(path), reason })));
  const [first] = fields;
  if (!first) return [printable(t(detail))];
  if (status === 400 && problem.code === 'invalid') {
    // The detail repeats the reasons, and may then give advice on a line of its own.
    const advice = fields.some(([, reason]) => t(reason).includes('\n')) ? [] : t(detail).split('\n').slice(1);
    return [...new Set(fields.map(([path, reason]) => named(path, reason))), ...advice.map(oneLine)];
  }
  return [fields.length === 1 ? named(...first) : printable(t(detail))];
}

export interface Circumstances {
  readonly t: Translate;
  readonly flags: Flags;
  /** Such as `comptoir invoice list`. */
  readonly command: string;
  readonly debug: boolean;
}

/** What stderr says of any failure. */
export function describeFailure(error: unknown, { t, flags, command, debug }: Circumstances): string[] {
  if (error instanceof Reported) return [];
  const trace = debug && error instanceof Error ? [printable(inSourceLines(error.stack ?? ''))] : [];
  if (!isProblem(error)) {
    const message = oneLine(error instanceof Error ? error.message : String(error));
    return [t(programText.unexpected({ message })), ...(debug ? trace : [t(programText.tryDebug)])];
  }
  const reasons = spellFrenchDates(reasonsOf(error, t, flags).join(process.stderr.isTTY ? '\n' : '; '));
  if (error.code === 'usage') return [reasons, t(programText.seeHelp({ command })), ...trace];
  if (withoutHeadline.has(error.code)) return [reasons, ...trace];
  return [t(catalogueText(error.status, error.code)), reasons, ...trace];
}
