import { pdfText } from '../../i18n/documents/pdf.ts';
import type { Translate } from '../../i18n/text.ts';
import { isFrance, isInFrance } from '../countries.ts';
import { compact, isSirenOrSiret } from '../identifiers.ts';
import type { Party } from './printed.ts';

export interface FrenchNumbers {
  readonly siren: string;
  /** Empty when only the SIREN was given. */
  readonly siret: string;
}

/** Null for a foreign firm, whose own number may pass the same check digit by chance. */
export function frenchNumbers({ registration, country }: Party): FrenchNumbers | null {
  if (!isSirenOrSiret(registration) || (country.trim() && !isInFrance(country))) return null;
  const digits = compact(registration);
  return { siren: digits.slice(0, 9), siret: digits.length > 9 ? digits : '' };
}

/** A company's legal form, capital and trade register, as far as they are known. */
export function legalStatus({ legalForm: form, capital, rcs }: Party, t: Translate): string[] {
  const withCapital = form ? pdfText.formAndCapital({ form, capital }) : pdfText.capital({ capital });
  const register = !rcs || /\bR\.?C\.?S\b/i.test(rcs) ? rcs : t(pdfText.rcs({ registry: rcs }));
  return [capital ? t(withCapital) : form, register].filter(Boolean);
}

/** What every French invoice states of its seller, and these details lack, as `settings set company-info` names it. */
export function missingSellerSettings(
  { country, address, registration, vatNumber }: Pick<Party, 'country' | 'address' | 'registration' | 'vatNumber'>,
  chargesNoVat = false,
): string[] {
  if (!isFrance(country)) return [];
  return Object.entries({ address, siren: registration, tax: vatNumber || chargesNoVat }).flatMap(([key, value]) =>
    value ? [] : `${key}=…`,
  );
}
