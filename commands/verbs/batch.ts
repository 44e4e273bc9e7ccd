import type { CallOptions } from '../../src/client/client.ts';
import { isProblem } from '../../src/domain/problem.ts';
import { programText } from '../../src/i18n/command-line/program.ts';
import { verbText } from '../../src/i18n/command-line/verbs.ts';
import { validationText } from '../../src/i18n/core/validation.ts';
import { type Text, verbatim } from '../../src/i18n/text.ts';
import { endpointOf, type Resource, type Stored } from '../../src/resources/core/resource.ts';
import type { Context } from '../core/context.ts';
import { exitCodeOf, Reported, reasonsOf, wrongUsage } from '../core/failure.ts';
import type { Flag, Flags } from '../core/flags.ts';
import { readStdin } from '../core/prompt.ts';
import { callOptions, jsonFlag, printJson } from '../output/json.ts';
import { summarise } from '../output/outcome.ts';

export const idempotencyFlag: Flag = { name: 'idempotency-key', value: 'KEY', help: verbText.idempotencyHelp };

/** What every write takes. */
export const writeFlags: readonly Flag[] = [idempotencyFlag, jsonFlag];

/** The records that a command was told to work on. */
export interface Targets {
  readonly ids: readonly string[];
  /** Also when stdin or a filter gave one id, so that a script always gets the same shape. */
  readonly isBatch: boolean;
}

/** `-` stands for the first column of each line of stdin, so that a list can be piped in as it is. */
export async function readTargets(context: Context, args: readonly string[]): Promise<Targets> {
  if (args.some((id) => id.trim() === '')) throw wrongUsage(programText.missingArgument({ name: 'ID' }));
  const piped = args.includes('-') ? await readStdin(context) : '';
  const pipedIds = piped.split('\n').map((line) => line.split('\t', 1)[0]?.trim() ?? '');
  const ids = args.flatMap((id) => (id === '-' ? pipedIds.filter(Boolean) : [id]));
  return { ids: [...new Set(ids)], isBatch: args.length > 1 || args.includes('-') };
}

/** After one of these, every other call would fail in the same way. */
function endsBatch(status: number, code: string): boolean {
  return status === 401 || code === 'unreachable' || code === 'mail-not-set-up';
}

/**
 * Does `step` to each record, going on past a failure, and then ends with the exit code of the first one. With
 * `--json` it prints what `step` answered: for a batch, in one array, where an array adds each of its records.
 */
export async function forEachTarget(
  context: Context,
  flags: Flags,
  { ids, isBatch }: Targets,
  step: (id: string, options: CallOptions) => Promise<unknown>,
): Promise<void> {
  const options = callOptions(flags);
  const answers: unknown[] = [];
  const failures: unknown[] = [];
  let tried = 0;
  for (const id of ids) {
    if (isBatch) context.progress(tried, ids.length);
    tried += 1;
    const { idempotencyKey: key } = options;
    try {
      const answer = await step(id, isBatch && key ? { ...options, idempotencyKey: `${key}:${id}` } : options);
      if (flags.has('json')) answers.push(answer);
    } catch (error) {
      if (!isBatch || !isProblem(error)) throw error;
      failures.push(error);
      context.note(validationText.field({ field: id, reason: reasonsOf(error, context.t, flags).join('; ') }));
      if (endsBatch(error.status, error.code)) break;
    }
  }
  if (flags.has('json')) printJson(context, isBatch ? answers.flat() : answers[0]);
  if (failures.length === 0) return;
  const done = tried - failures.length;
  context.note(verbText.batchFailed({ done, total: ids.length, count: failures.length }));
  throw new Reported(exitCodeOf(failures[0]));
}

/** What a question calls the records. A single one is read first, so that the person sees what they agree to. */
export async function nameTargets(context: Context, flags: Flags, resource: Resource, { ids }: Targets): Promise<Text> {
  if (ids.length > 1 || flags.has('yes') || !context.streams.isInteractive) return verbatim(ids.join(', '));
  const record = await context.client.invoke(endpointOf(resource, 'get'), { ...resource.scope, id: ids[0] });
  return summarise(resource, record as Stored, await context.formats());
}
