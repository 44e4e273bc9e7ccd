import { languages } from '../i18n/text.ts';
import { compact } from './identifiers.ts';
import { fold } from './plain-text.ts';

/** ISO 3166-1. `Intl` also names withdrawn codes and groupings such as EU, which no invoice may carry. */
const codes: ReadonlySet<string> = new Set(
  `
  AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS BT BV BW BY BZ CA
  CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE EG EH ER ES ET FI FJ FK FM FO FR GA
  GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP
  KE KG KH KI KM KN KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS
  MT MU MV MW MX MY MZ NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS
  RU RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN TO TR TT TV TW
  TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS YE YT ZA ZM ZW`
    .trim()
    .split(/\s+/),
);

/** Names in common use that `Intl` does not give. */
const usualNames: Readonly<Record<string, readonly string[]>> = {
  FR: ['France métropolitaine'],
  CD: ['Democratic Republic of the Congo', 'République démocratique du Congo', 'RDC'],
  CI: ['Ivory Coast'],
  CZ: ['Czech Republic', 'République tchèque'],
  GB: ['UK', 'Great Britain', 'Grande-Bretagne', 'England', 'Angleterre', 'Scotland', 'Écosse', 'Wales'],
  GR: ['EL'],
  HK: ['Hong Kong'],
  MM: ['Myanmar', 'Burma', 'Birmanie'],
  MO: ['Macao', 'Macau'],
  NL: ['Holland', 'Hollande'],
  PS: ['Palestine'],
  TR: ['Turkey'],
  US: ['USA', 'United States of America', 'États-Unis d’Amérique'],
};

/** France and its overseas departments, whose firms have a SIREN. */
const frenchCodes: readonly string[] = ['FR', 'GF', 'GP', 'MQ', 'RE', 'YT'];

const euCodes: readonly string[] =
  'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');

/** Filled on first use: folding names is slow the first time, and starting `Intl` more so. */
const usualCodes = new Map<string, string>();
const officialCodes = new Map<string, string>();

/** The ISO code of a country given by its code, or by its name in English or French. */
export function countryCode(typed: string): string | undefined {
  const code = compact(typed);
  if (codes.has(code)) return code;
  if (isFrance(typed)) return 'FR';
  const key = keyOf(typed);
  return key ? (codesByUsualName().get(key) ?? codesByOfficialName().get(key)) : undefined;
}

/** A country as an address shows it: a code is spelt out, and a name stays as it was typed. */
export function countryName(typed: string, language: string): string {
  const code = typed.trim().toUpperCase();
  if (!codes.has(code)) return typed;
  if (code === 'FR') return 'France';
  return new Intl.DisplayNames(language === 'fr' ? 'fr' : 'en', { type: 'region' }).of(code) ?? typed;
}

/** France by its code or its name, and not an overseas department, whose VAT rates and holidays differ. */
export function isFrance(country: string): boolean {
  return /^(fr|france)$/i.test(country);
}

export function isInFrance(country: string): boolean {
  return frenchCodes.includes(countryCode(country) ?? '');
}

export function isInEuropeanUnion(country: string): boolean {
  return euCodes.includes(countryCode(country) ?? '');
}

function keyOf(name: string): string {
  return fold(name)
    .replace(/^\s*(the |la |le |les |l')|\b(and|et)\b/g, '')
    .replace(/\bsaint\b/g, 'st')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function codesByUsualName(): ReadonlyMap<string, string> {
  if (usualCodes.size > 0) return usualCodes;
  for (const [code, names] of Object.entries(usualNames)) for (const name of names) usualCodes.set(keyOf(name), code);
  return usualCodes;
}

function codesByOfficialName(): ReadonlyMap<string, string> {
  if (officialCodes.size > 0) return officialCodes;
  for (const language of languages) {
    const names = new Intl.DisplayNames(language, { type: 'region' });
    for (const code of codes) officialCodes.set(keyOf(names.of(code) ?? code), code);
  }
  return officialCodes;
}
