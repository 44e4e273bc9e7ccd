import { validationText } from '../i18n/core/validation.ts';
import { english, joined, type Text, verbatim } from '../i18n/text.ts';

export type FieldErrors = Readonly<Record<string, Text>>;

/**
 * A failure that a person can act on, as opposed to a bug. `status` is its HTTP status, which also decides the exit
 * code; `code` is stable, so callers never tell problems apart by their words.
 */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly status: number;
  readonly code: string;
  readonly detail: Text;
  /** By field path, such as `services.0.price`. */
  readonly errors: FieldErrors | undefined;
  /** What HTTP says beside such a status, such as `retry-after`. */
  headers: Readonly<Record<string, string>> | undefined;

  constructor(status: number, code: string, detail: Text, errors?: FieldErrors) {
    super(english(detail));
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
  }
}

/** By name and not `instanceof`: the console and the commands are separate bundles, each with its own class. */
export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && error.name === 'Problem';
}

export function invalidFields(errors: FieldErrors): Problem {
  const reasons = Object.entries(errors).map(([field, reason]) =>
    validationText.field({ field: verbatim(field), reason }),
  );
  return new Problem(400, 'invalid', joined(reasons, '; '), errors);
}

export function invalidField(field: string, reason: Text): Problem {
  return invalidFields({ [field]: reason });
}

export function invalid(detail: Text, code = 'invalid'): Problem {
  return new Problem(400, code, detail);
}

export function forbidden(detail: Text): Problem {
  return new Problem(403, 'forbidden', detail);
}

export function notFound(detail: Text, errors?: FieldErrors): Problem {
  return new Problem(404, 'not-found', detail, errors);
}

export function duplicate(detail: Text, errors?: FieldErrors): Problem {
  return new Problem(409, 'duplicate', detail, errors);
}

export function tooLarge(detail: Text): Problem {
  return new Problem(413, 'too-large', detail);
}

/** Refused by the state of a record. */
export function refused(code: string, detail: Text): Problem {
  return new Problem(422, code, detail);
}

export function tooManyAttempts(detail: Text, retryAfterSeconds: number): Problem {
  const headers = { 'retry-after': String(retryAfterSeconds) };
  return Object.assign(new Problem(429, 'too-many-attempts', detail), { headers });
}

export function unavailable(code: string, detail: Text): Problem {
  return new Problem(503, code, detail);
}

/** Runs `read`, and pins the reason for which it refuses a value on `field`. */
export function inField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (isProblem(error) && error.status === 400 && !error.errors) throw invalidField(field, error.detail);
    throw error;
  }
}

/** Undefined where the user's role is refused the call. */
export function unlessForbidden<T>(answer: Promise<T>): Promise<T | undefined> {
  return answer.catch((error: unknown) => {
    if (isProblem(error) && error.status === 403) return undefined;
    throw error;
  });
}
