import { counted, phrase, text } from '../text.ts';

export const statementFileText = {
  unknownFormat: phrase(
    'The file is not an OFX, CAMT.053, MT940 or CFONB 120 statement, so it was read as a table. {reason}',
    'Le fichier n’est pas un relevé OFX, CAMT.053, MT940 ou CFONB 120 : il a été lu comme un tableau. {reason}',
  ),
  noStatement: phrase(
    'This {format} file holds no bank statement. Download the account’s statement from the bank.',
    'Ce fichier {format} ne contient aucun relevé bancaire. Téléchargez le relevé du compte auprès de la banque.',
  ),
  cutShort: phrase(
    'The {format} statement stops before its end. Download it again.',
    'Le relevé {format} s’arrête avant la fin. Téléchargez-le de nouveau.',
  ),
  badField: phrase(
    'Line {line} of the statement: {field} is missing or unreadable (“{value}”). Download the statement again.',
    'Ligne {line} du relevé : {field} est absent ou illisible (« {value} »). Téléchargez de nouveau le relevé.',
  ),
  date: text('the date', 'le champ date'),
  amount: text('the amount', 'le montant'),
  direction: text('the debit or credit mark', 'le sens (débit ou crédit)'),
  record: text('the record', 'l’enregistrement'),
  noAmount: text('has no amount', 'n’a pas de montant'),
  notDirection: phrase('“{value}” is neither debit nor credit', '« {value} » n’est ni un débit ni un crédit'),
  severalAccounts: phrase(
    'The file holds several accounts: {accounts}. Choose one with --source-account NUMBER.',
    'Le fichier contient plusieurs comptes : {accounts}. Choisissez-en un avec --source-account NUMÉRO.',
  ),
  noSuchAccount: phrase(
    'The file has no account {account}. It holds: {accounts}.',
    'Le fichier ne contient pas le compte {account}. Il contient : {accounts}.',
  ),
  otherCurrency: phrase(
    'The statement is in {found} and the account is in {wanted}. Import it into an account in {found}.',
    'Le relevé est en {found} et le compte en {wanted}. Importez-le dans un compte en {found}.',
  ),
};

export const statementNoticeText = {
  unbalanced: phrase(
    'The balances do not add up: {opening} and the lines give {computed}, but the statement closes at {closing}. Check that no line is missing.',
    'Les soldes ne concordent pas : {opening} et les opérations donnent {computed}, mais le solde final du relevé est de {closing}. Vérifiez qu’aucune opération ne manque.',
  ),
  notBooked: counted(
    [
      '{count} line that the bank has not booked was left out.',
      '{count} lines that the bank has not booked were left out.',
    ],
    [
      '{count} opération non comptabilisée par la banque a été ignorée.',
      '{count} opérations non comptabilisées par la banque ont été ignorées.',
    ],
  ),
  notMovements: counted(
    [
      'Line {line} is a balance, a total or a remark, and was left out.',
      '{count} balances, totals or remarks were left out, from line {line}.',
    ],
    [
      'La ligne {line} est un solde, un total ou une remarque : elle a été ignorée.',
      '{count} soldes, totaux ou remarques ont été ignorés, à partir de la ligne {line}.',
    ],
  ),
  otherCurrencies: counted(
    ['{count} line in {currencies} was left out.', '{count} lines in {currencies} were left out.'],
    ['{count} opération en {currencies} a été ignorée.', '{count} opérations en {currencies} ont été ignorées.'],
  ),
  otherNumber: phrase(
    'The statement is for account {found}, and this account’s number is {wanted}. Check that it is the right one.',
    'Le relevé porte sur le compte {found}, et ce compte a pour numéro {wanted}. Vérifiez qu’il s’agit du bon.',
  ),
  otherFormat: counted(
    [
      '{count} line has the date and amount of one imported in another format, and was not added again.',
      '{count} lines have the date and amount of ones imported in another format, and were not added again.',
    ],
    [
      '{count} opération a la date et le montant d’une opération importée dans un autre format : elle n’a pas été ajoutée.',
      '{count} opérations ont la date et le montant d’opérations importées dans un autre format : elles n’ont pas été ajoutées.',
    ],
  ),
};
