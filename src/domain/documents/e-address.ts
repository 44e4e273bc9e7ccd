/** Where an e-invoice is routed: an identifier, in one of the address schemes of EN 16931. */
export interface EAddress {
  readonly scheme: string;
  readonly id: string;
}

export const FRENCH_DIRECTORY = '0225';
export const EMAIL_SCHEME = 'EM';

/** A line of the French directory, which starts with a SIREN; any other as `SCHEME:ID`; or an e-mail address. */
export function parseEAddress(typed: string): EAddress | undefined {
  if (/^[!-?A-~]+@[a-z\d-]+(\.[a-z\d-]+)+$/i.test(typed)) return { scheme: EMAIL_SCHEME, id: typed };
  const [, scheme = FRENCH_DIRECTORY, id = typed] = /^(0[0-2]\d\d|99\d\d):([!-~]+)$/.exec(typed) ?? [];
  return scheme !== FRENCH_DIRECTORY || /^\d{9}(_[\w.-]+)?$/.test(id) ? { scheme, id } : undefined;
}
