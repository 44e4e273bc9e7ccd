import type { Failure } from '../../api/core/shapes.ts';
import { type EndpointName, loadEndpoint } from '../../api/index.ts';
import { forbidden, type Problem } from '../../domain/problem.ts';
import { sessionText } from '../../i18n/people/session.ts';
import type { Translate } from '../../i18n/text.ts';
import type { Context } from './context.ts';
import type { Steps } from './handler.ts';

/** What is done on a user's behalf takes the permission of the call that would do it by hand. */
export async function demandPermission(context: Context, name: EndpointName): Promise<void> {
  if (await context.may(name)) return;
  throw forbidden(sessionText.lacksPermission({ route: (await loadEndpoint(name)).route }));
}

/** A dry run does the real work and rolls it back, so that it finds all that the real one would. */
export async function rehearse<T>(steps: Steps, work: (context: Context) => Promise<T>): Promise<T> {
  const rollback = new Error('A dry run keeps nothing');
  let result: T | undefined;
  try {
    await steps.write(async (context) => {
      result = await work(context);
      throw rollback;
    });
  } catch (error) {
    if (error !== rollback) throw error;
  }
  return result as T;
}

export function commitUnless<T>(
  isDryRun: boolean | undefined,
  steps: Steps,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  return isDryRun ? rehearse(steps, work) : steps.commit(work);
}

/** A problem as an answer lists it, among others of a batch. */
export function failureFor(t: Translate, { status, code, detail }: Problem): Failure {
  return { status, code, detail: t(detail) };
}
