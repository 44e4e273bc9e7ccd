import type { Problem } from '../../domain/problem.ts';
import { catalogueText } from '../../i18n/core/catalogue.ts';
import type { Translate } from '../../i18n/text.ts';

/** One request, whichever transport carries it. */
export interface Call {
  /** Its name in the endpoint table, such as `invoices.markSent`. */
  readonly endpoint: string;
  readonly input: unknown;
  readonly token?: string | undefined;
  readonly language: string;
  /** How the answer spells days. The API's default is unix seconds; our own front ends ask for `YYYY-MM-DD`. */
  readonly dates: 'unix' | 'iso';
  readonly idempotencyKey?: string | undefined;
  /** Where it came from, when it came over a network. */
  readonly address?: string | undefined;
}

/** From 400 up, the body is a `ProblemBody`. */
export interface Answer {
  readonly status: number;
  readonly body: unknown;
  readonly headers?: Problem['headers'];
  /** What was thrown, when the failure is a bug of ours. It never leaves the process. */
  readonly bug?: unknown;
}

/** `application/problem+json`. */
export interface ProblemBody {
  /** The code as a URI, for clients that follow RFC 9457. */
  readonly type: string;
  readonly status: number;
  readonly code: string;
  readonly title: string;
  readonly detail: string;
  readonly errors?: Readonly<Record<string, string>>;
}

export function problemBody(problem: Problem, t: Translate): ProblemBody {
  const { status, code, errors } = problem;
  return {
    type: `urn:comptoir:problem:${code}`,
    status,
    code,
    title: t(catalogueText(status, code)),
    detail: t(problem.detail),
    ...(errors && { errors: Object.fromEntries(Object.entries(errors).map(([field, reason]) => [field, t(reason)])) }),
  };
}

export function refusal(problem: Problem, t: Translate): Answer {
  const { status, headers } = problem;
  return { status, body: problemBody(problem, t), ...(headers && { headers }) };
}
