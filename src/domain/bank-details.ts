import { countrySpecs, isValidBIC, isValidIBAN } from 'ibantools';
import { validationText } from '../i18n/core/validation.ts';
import type { Text } from '../i18n/text.ts';
import { compact } from './identifiers.ts';

// Apart from identifiers.ts, which every command loads, because of the library.

/** Why it is no IBAN, if it is none. */
export function ibanFault(identifier: string): Text | undefined {
  const iban = compact(identifier);
  if (isValidIBAN(iban)) return undefined;
  const country = iban.slice(0, 2);
  const expected = countrySpecs[country]?.chars;
  if (!expected) return validationText.ibanCountry;
  if (iban.length === expected) return validationText.notIban;
  return validationText.ibanLength({ country, expected, length: iban.length });
}

export function bicFault(identifier: string): Text | undefined {
  const bic = compact(identifier);
  if (isValidBIC(bic)) return undefined;
  return [8, 11].includes(bic.length) ? validationText.bicLetters : validationText.notBic;
}
