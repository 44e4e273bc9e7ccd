/** What a SEPA transfer's fields take. The schema allows more than banks do. */
export const sepaLimits = {
  id: 35,
  name: 70,
  street: 70,
  postalCode: 16,
  town: 35,
  remittance: 140,
  amountMinor: 99_999_999_999,
} as const;

/** Letters that have no accent to take off. Their capitals follow from them. */
const letters: Readonly<Record<string, string>> = {
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
};

const signs: readonly (readonly [RegExp, string])[] = [
  [/[‘’ʼ`´]/, "'"],
  [/[\u2010-\u2015\u2212_]/, '-'],
  [/[\\\u2044]/, '/'],
  [/[[{]/, '('],
  [/[\]}]/, ')'],
  [/&/, '+'],
  [/;/, ','],
  [/€/, 'EUR'],
  [/\s/, ' '],
];

const ALLOWED = /[A-Za-z0-9/?:().,'+ -]/;

function spelt(character: string): string | undefined {
  if (ALLOWED.test(character)) return character;
  const small = character.toLowerCase();
  const letter = letters[small];
  if (letter) return small === character ? letter : letter.toUpperCase();
  return signs.find(([sign]) => sign.test(character))?.[1];
}

function transliterated(character: string): string {
  return spelt(character) ?? [...character.normalize('NFKD')].map((part) => spelt(part) ?? '').join('');
}

/** In SEPA's characters, on one line of at most `max`. What has no Latin spelling is dropped. */
export function sepaText(text: string, max: number): string {
  return [...text].map(transliterated).join('').replace(/ +/g, ' ').trim().slice(0, max).trimEnd();
}

/** An identifier also has no `/` at either end, and no `//`. */
export function sepaId(text: string): string {
  return sepaText(text, Number.POSITIVE_INFINITY)
    .replace(/\/+/g, '/')
    .replace(/^[/ ]+/, '')
    .slice(0, sepaLimits.id)
    .replace(/[/ ]+$/, '');
}
