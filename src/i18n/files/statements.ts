import { counted, phrase, text } from '../text.ts';

export const statementFileText = {
  unknownFormat: phrase(
    'The file is not an OFX, CAMT, MT940, CFONB 120 or QIF statement, so it was read as a table. {reason}',
    'Le fichier n’est pas un relevé OFX, CAMT, MT940, CFONB 120 ou QIF : il a été lu comme un tableau. {reason}',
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
  noDirection: text('says neither debit nor credit', 'n’indique ni débit ni crédit'),
  noSigns: phrase(
    'No amount has a minus, yet line {line} reads like spending (“{value}”). Use --spending positive if every line is money out, or --spending negative if every line is money in. If there are both, name the column that tells with --map "HEADER=direction".',
    'Aucun montant n’est négatif, alors que la ligne {line} ressemble à une dépense (« {value} »). Utilisez --spending positive si toutes les lignes sont des sorties, ou --spending negative si toutes sont des entrées. S’il y a les deux, désignez la colonne qui les distingue avec --map "EN-TÊTE=direction".',
  ),
  spendingType: phrase(
    'No amount has a minus, yet the type of line {line} reads like spending. Say which way each type goes, as in --word "{value}=debit" or --word "{value}=credit". Or use --spending positive if every line is money out.',
    'Aucun montant n’est négatif, alors que le type de la ligne {line} ressemble à une dépense. Indiquez le sens de chaque type, comme dans --word "{value}=debit" ou --word "{value}=credit". Ou utilisez --spending positive si toutes les lignes sont des sorties.',
  ),
  fallingBalance: phrase(
    'No amount has a minus, yet the balance falls at line {line}. Use --spending positive if every line is money out, or --spending negative if every line is money in. If there are both, name the column that tells with --map "HEADER=direction".',
    'Aucun montant n’est négatif, alors que le solde baisse à la ligne {line}. Utilisez --spending positive si toutes les lignes sont des sorties, ou --spending negative si toutes sont des entrées. S’il y a les deux, désignez la colonne qui les distingue avec --map "EN-TÊTE=direction".',
  ),
  invertedSigns: phrase(
    'The signs look reversed, as on a card’s statement. Use --spending positive if amounts with no minus, as on line {line}, are money out, or --spending negative if they are money in.',
    'Les signes semblent inversés, comme sur un relevé de carte. Utilisez --spending positive si les montants positifs, comme à la ligne {line}, sont des sorties, ou --spending negative si ce sont des entrées.',
  ),
  mixedDebits: phrase(
    'Line {line} is a debit with the other sign than the other debits. If it is money given back, use --spending {sign}. Otherwise correct its sign.',
    'La ligne {line} est un débit de signe contraire aux autres débits. S’il s’agit d’un remboursement, utilisez --spending {sign}. Sinon, corrigez son signe.',
  ),
  openFee: phrase(
    'The file does not show whether its amounts include “{column}” ({value} on line {line}). Say so with --map "{column}=feeIncluded", or --map "{column}=feeOnTop" if the bank took it besides.',
    'Le fichier ne dit pas si ses montants comprennent « {column} » ({value} à la ligne {line}). Indiquez-le avec --map "{column}=feeIncluded", ou --map "{column}=feeOnTop" si la banque l’a pris en plus.',
  ),
  foreignFee: phrase(
    'the fee is in {code}, unlike the amount; map its column to nothing if another account paid it',
    'les frais sont en {code}, contrairement au montant ; ignorez leur colonne avec --map si un autre compte les a payés',
  ),
  damagedArchive: text(
    'The archive or the workbook is damaged, incomplete or has a password. Download it again, or unpack it first.',
    'L’archive ou le classeur est endommagé, incomplet ou protégé par un mot de passe. Téléchargez-le de nouveau, ou décompressez-le d’abord.',
  ),
  inArchive: phrase('{name}, in the archive: {reason}', '{name}, dans l’archive : {reason}'),
  nestedArchive: text(
    'A workbook or an archive is read only when it is alone. Unpack it, and import it by itself.',
    'Un classeur ou une archive n’est lu que s’il est seul. Décompressez-le, et importez-le à part.',
  ),
  mixedArchive: text(
    'The archive holds statements in several formats, which may repeat each other. Unpack it, and import them one by one.',
    'L’archive contient des relevés de plusieurs formats, qui peuvent se répéter. Décompressez-la, et importez-les un par un.',
  ),
  severalAccounts: phrase(
    'The file holds several accounts: {accounts}. Choose one with --source-account NUMBER. If a column was mistaken for the account, ignore it with --map "HEADER=".',
    'Le fichier contient plusieurs comptes : {accounts}. Choisissez-en un avec --source-account NUMÉRO. Si une colonne a été prise à tort pour le compte, ignorez-la avec --map "EN-TÊTE=".',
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
  otherFiles: counted(
    [
      '{name} is no statement, and was left out.',
      '{count} files that are no statements were left out, such as {name}.',
    ],
    [
      '{name} n’est pas un relevé, et a été ignoré.',
      '{count} fichiers qui ne sont pas des relevés ont été ignorés, dont {name}.',
    ],
  ),
  changedIds: counted(
    [
      '{count} line is already there under another id, and was not added again. If it is a second payment, use --trust-ids.',
      '{count} lines are already there under other ids, and were not added again. If they are second payments, use --trust-ids.',
    ],
    [
      '{count} opération est déjà là sous un autre identifiant : elle n’a pas été ajoutée. S’il s’agit d’un second paiement, utilisez --trust-ids.',
      '{count} opérations sont déjà là sous d’autres identifiants : elles n’ont pas été ajoutées. S’il s’agit de seconds paiements, utilisez --trust-ids.',
    ],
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
