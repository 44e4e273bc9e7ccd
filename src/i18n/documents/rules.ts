import { phrase, text } from '../text.ts';

/** What the server says of a document’s lines and number. */
export const documentRuleText = {
  itemPriceUnconverted: phrase(
    'The catalogue’s prices were copied as they are, and this invoice is in {code}. Check them.',
    'Les prix du catalogue ont été repris tels quels, et cette facture est en {code}. Vérifiez-les.',
  ),
  numberedAtIssue: text(
    'is given when the invoice is issued, and cannot be typed',
    'est attribué à l’émission de la facture et ne se saisit pas',
  ),
};
