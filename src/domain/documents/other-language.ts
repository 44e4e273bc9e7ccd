import { startingText, untaxedText } from '../../i18n/admin/starting-data.ts';
import { type Language, languages, type Text } from '../../i18n/text.ts';
import type { CurrencyFormat } from '../display.ts';

/** The language of a document, and that of the company, whose settings are made for it. */
export interface Languages {
  readonly reader: Language;
  readonly company: Language;
}

export const figuresIn = {
  en: { symbolPosition: 'left', decimalMark: '.', thousandSeparator: ',' },
  fr: { symbolPosition: 'right', decimalMark: ',', thousandSeparator: ' ' },
} as const satisfies Record<Language, Partial<CurrencyFormat>>;

/** `1,250` is a thousand times more in English than in French. */
export function currencyFor<Format extends CurrencyFormat>({ reader, company }: Languages, own: Format): Format {
  return reader === company ? own : { ...own, ...figuresIn[reader] };
}

/** English readers disagree on `03/04`, so they get the month's name. French ones always read the day first. */
export function dateFormatFor({ reader, company }: Languages, own: string): string {
  if (reader === company || own.startsWith('YYYY')) return own;
  return reader === 'en' ? 'D MMM YYYY' : 'DD/MM/YYYY';
}

const knownWordings: readonly Text[] = [
  startingText.item,
  startingText.quantity,
  startingText.price,
  startingText.latePayment,
  startingText.recoveryFee,
  startingText.earlyPayment,
  startingText.vatOnDebits,
  ...Object.values(untaxedText).map(({ reason }) => reason),
];

function knownAs(stored: string): Text | undefined {
  return knownWordings.find((known) => languages.some((language) => known[language] === stored));
}

/** Wording that a company started with is known in every language. What it wrote itself binds it, and stays as typed. */
export function wordingFor(reader: Language, stored: string): string {
  return knownAs(stored)?.[reader] ?? stored;
}

/** A heading of the company's own gives way to the usual one, which is blank, for a reader of another language. */
export function headingFor({ reader, company }: Languages, stored: string): string {
  return knownAs(stored)?.[reader] ?? (reader === company ? stored : '');
}
