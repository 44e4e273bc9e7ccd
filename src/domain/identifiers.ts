/** An identifier as it is compared and exported: people type these in groups. */
export function compact(identifier: string): string {
  return identifier.replace(/[\s.-]/g, '').toUpperCase();
}

function passesLuhn(digits: string): boolean {
  const total = [...digits].reverse().reduce((running, digit, index) => {
    const value = Number(digit) * (index % 2 === 1 ? 2 : 1);
    return running + (value > 9 ? value - 9 : value);
  }, 0);
  return total % 10 === 0;
}

const LA_POSTE_SIREN = '356000000';

/** A French company number: a SIREN of 9 digits, or a SIRET of 14 that starts with one. */
export function isSirenOrSiret(identifier: string): boolean {
  const digits = compact(identifier);
  if (!/^\d{9}(\d{5})?$/.test(digits) || !passesLuhn(digits.slice(0, 9))) return false;
  if (passesLuhn(digits)) return true;
  // La Poste has more sites than Luhn leaves room for; its digits add up to a multiple of 5 instead.
  return digits.startsWith(LA_POSTE_SIREN) && [...digits].reduce((total, digit) => total + Number(digit), 0) % 5 === 0;
}

const MOST_PADDED_DIGITS = 10;

/** The numbers that `inv-37` or `INV 37` may stand for, such as `INV-00037`. None where it is not of that shape. */
export function paddedNumbers(typed: string): string[] {
  const [, start, digits = ''] = /^(\p{L}.*?)[-\s]?(\d{1,10})$/u.exec(typed.trim()) ?? [];
  if (!start) return [];
  const prefixes = [...new Set([start, start.toUpperCase()])].flatMap((prefix) => [prefix, `${prefix}-`]);
  const count = String(Number(digits));
  const widths = Array.from({ length: MOST_PADDED_DIGITS - count.length + 1 }, (_, extra) => count.length + extra);
  return prefixes.flatMap((prefix) => widths.map((width) => prefix + count.padStart(width, '0')));
}

/** In groups of four, as it is printed. */
export function spacedIban(iban: string): string {
  return compact(iban).replace(/.{4}(?=.)/g, '$& ');
}
