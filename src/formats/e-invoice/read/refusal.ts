import { invalid, type Problem } from '../../../domain/problem.ts';
import type { Text } from '../../../i18n/text.ts';

export const NOT_E_INVOICE = 'not-e-invoice';

/** `readInvoice` puts the file's name before the cause. */
export function refusal(cause: Text): Problem {
  return invalid(cause, NOT_E_INVOICE);
}
