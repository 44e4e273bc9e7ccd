import { phrase, text } from '../text.ts';

/** Why a value was refused. Each reads after the name of its field. */
export const validationText = {
  required: text('is required', 'est obligatoire'),
  invalid: text('is not valid', 'n’est pas valide'),
  unknownField: text('is not a known field', 'n’est pas un champ connu'),
  notText: text('must be text', 'doit être du texte'),
  notList: text('must be a list', 'doit être une liste'),
  notObject: text('must be an object', 'doit être un objet'),
  notFlag: text('must be yes or no', 'doit valoir oui ou non'),
  notInteger: phrase('must be a whole number from {min} to {max}', 'doit être un entier de {min} à {max}'),
  notOneOf: phrase('must be one of {choices}', 'doit valoir {choices}'),
  notPercentage: phrase(
    '“{typed}” is a percentage; write the figure itself',
    '« {typed} » est un pourcentage ; écrivez la valeur elle-même',
  ),
  foreignSign: phrase(
    '“{typed}” is in {sign}, which is none of the company’s currencies; convert it, or add that currency',
    '« {typed} » est en {sign}, qui n’est pas une devise de la société ; convertissez-le, ou ajoutez cette devise',
  ),
  unsureSign: phrase(
    'leave out “{sign}”: the amount is in its record’s currency, and a sign would not convert it',
    'retirez « {sign} » : le montant est dans la devise de sa fiche, et un symbole ne le convertit pas',
  ),
  notNumber: phrase('“{value}” is not a number', '« {value} » n’est pas un nombre'),
  ambiguousNumber: phrase(
    '“{value}” could be {grouped} or {fraction}; write one of those',
    '« {value} » peut valoir {grouped} ou {fraction} ; écrivez l’un des deux',
  ),
  tooPrecise: phrase('takes at most {decimals} decimals', 'accepte au plus {decimals} décimales'),
  tooManyDigits: phrase('takes at most {digits} digits', 'accepte au plus {digits} chiffres'),
  notPositive: text('must be more than 0', 'doit être supérieur à 0'),
  negative: text('cannot be negative', 'ne peut pas être négatif'),
  above: phrase('cannot be more than {max}', 'ne peut pas dépasser {max}'),
  tooLong: phrase('takes at most {max} characters', 'accepte au plus {max} caractères'),
  tooShort: phrase('needs at least {min} characters', 'doit compter au moins {min} caractères'),
  tooMany: phrase('takes at most {max} entries', 'accepte au plus {max} éléments'),
  tooMuchText: phrase(
    'The lines of a document take at most {characters} characters and {breaks} line breaks between them. Shorten them, or split the document.',
    'Les lignes d’un document acceptent au plus {characters} caractères et {breaks} sauts de ligne en tout. Raccourcissez-les, ou scindez le document.',
  ),
  tooManyMarks: phrase(
    'takes at most {max} accents on one letter',
    'accepte au plus {max} accents sur une même lettre',
  ),
  controlCharacter: text('cannot hold control characters', 'ne peut pas contenir de caractères de contrôle'),
  notDay: phrase(
    '“{value}” is not a date; write it like {example}',
    '« {value} » n’est pas une date ; exemple : {example}',
  ),
  notMonth: phrase(
    '“{value}” is not a month; write it like 2026-11',
    '« {value} » n’est pas un mois ; exemple : 2026-11',
  ),
  notEmail: text('must be a valid e-mail address', 'doit être une adresse e-mail valide'),
  notPhone: text('must be a valid phone number', 'doit être un numéro de téléphone valide'),
  notUrl: text('must be a valid web address', 'doit être une adresse web valide'),
  notLetters: text('takes letters only', 'n’accepte que des lettres'),
  notWords: text('takes letters and spaces only', 'n’accepte que des lettres et des espaces'),
  notName: text(
    'takes letters, spaces, apostrophes and hyphens only',
    'n’accepte que des lettres, espaces, apostrophes et tirets',
  ),
  notColor: text('must be a colour such as #1f6feb', 'doit être une couleur telle que #1f6feb'),
  notTimeZone: text('must be a time zone such as Europe/Paris', 'doit être un fuseau horaire tel que Europe/Paris'),
  notSiren: text(
    'is not a valid SIREN or SIRET; check its digits',
    'n’est pas un SIREN ou SIRET valide ; vérifiez ses chiffres',
  ),
  notIban: text('is not a valid IBAN; check its characters', 'n’est pas un IBAN valide ; vérifiez ses caractères'),
  noLetter: text('must start with letters', 'doit commencer par des lettres'),
  ibanCountry: text(
    'is not a valid IBAN; it must start with the code of a country that has IBANs, such as FR',
    'n’est pas un IBAN valide ; il doit commencer par le code d’un pays qui utilise l’IBAN, par exemple FR',
  ),
  ibanLength: phrase(
    'is not a valid IBAN; one that starts with {country} has {expected} characters, not {length}',
    'n’est pas un IBAN valide ; un IBAN qui commence par {country} compte {expected} caractères, et non {length}',
  ),
  bicLetters: text(
    'is not a valid BIC; it starts with four letters, then a country’s code such as FR',
    'n’est pas un BIC valide ; il commence par quatre lettres, puis le code d’un pays, par exemple FR',
  ),
  notBic: text('must be a BIC of 8 or 11 characters', 'doit être un BIC de 8 ou 11 caractères'),
  readOnly: text('cannot be changed', 'ne peut pas être modifié'),
  before: phrase('cannot be before {day}', 'ne peut pas précéder le {day}'),
  negativeTotal: text('cannot add up to a negative total', 'ne peuvent pas donner un total négatif'),
  discountTooLarge: text('cannot be more than the subtotal and its tax', 'ne peut pas dépasser le total TTC'),
  field: phrase('{field}: {reason}', '{field} : {reason}'),
};
