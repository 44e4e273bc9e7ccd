import { printable } from '../../src/domain/plain-text.ts';
import { isProblem } from '../../src/domain/problem.ts';
import { catalogueText } from '../../src/i18n/core/catalogue.ts';
import type { Translate } from '../../src/i18n/text.ts';

/** The catalogue's message, and under it what went wrong. */
export function describeFailure(error: unknown, t: Translate): { headline: string; detail: string } {
  if (!isProblem(error)) {
    return {
      headline: t(catalogueText(500, '')),
      detail: printable(error instanceof Error ? error.message : String(error)),
    };
  }
  const headline = t(catalogueText(error.status, error.code));
  const detail = printable(t(error.detail));
  return { headline, detail: detail === headline ? '' : detail };
}
