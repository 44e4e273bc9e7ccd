import * as z from 'zod/mini';
import { invalid } from '../../domain/problem.ts';
import { validationText } from '../../i18n/core/validation.ts';
import { transportText } from '../../i18n/mail/rules.ts';
import { scalar } from './scalars.ts';

const MAX_TOKEN_CHARACTERS = 8192;

/** Longer than a password may be, and cleared with `""`. */
export const asciiSecret = z.optional(
  scalar<string>({ type: 'string', format: 'password', maxLength: MAX_TOKEN_CHARACTERS }, (value) => {
    if (typeof value !== 'string') throw invalid(validationText.notText);
    if (value.length > MAX_TOKEN_CHARACTERS) throw invalid(validationText.tooLong({ max: MAX_TOKEN_CHARACTERS }));
    if (/[^ -~]/.test(value.trim())) throw invalid(transportText.notAscii);
    return value.trim();
  }),
);
