import { counted, phrase, text } from '../text.ts';

/** Why a file, or one of its cells, cannot be read. */
export const tableFileText = {
  empty: text('The file is empty. Export it again.', 'Le fichier est vide. Exportez-le de nouveau.'),
  notText: text(
    'The file is neither text nor an xlsx workbook. Export it as CSV or xlsx.',
    'Le fichier n’est ni du texte ni un classeur xlsx. Exportez-le en CSV ou en xlsx.',
  ),
  oldWorkbook: text(
    'The file is an xls workbook, or has a password. Save it as xlsx or CSV, without a password.',
    'Le fichier est un classeur xls, ou est protégé par un mot de passe. Enregistrez-le en xlsx ou en CSV, sans mot de passe.',
  ),
  notWorkbook: text(
    'The file is an archive or an OpenDocument file, not an xlsx workbook. Unpack it, or save it as xlsx or CSV.',
    'Le fichier est une archive ou un fichier OpenDocument, pas un classeur xlsx. Décompressez-le, ou enregistrez-le en xlsx ou en CSV.',
  ),
  damagedWorkbook: text(
    'The workbook is damaged or incomplete. Save or download it again.',
    'Le classeur est endommagé ou incomplet. Enregistrez-le ou téléchargez-le de nouveau.',
  ),
  unknownEncoding: phrase(
    'Line {line} is in an encoding that would garble its accents. Save the file as “CSV UTF-8”.',
    'La ligne {line} est dans un encodage qui déformerait ses accents. Enregistrez le fichier en « CSV UTF-8 ».',
  ),
  badXml: phrase(
    'The file’s XML is damaged or incomplete at line {line}. Download it again.',
    'Le XML du fichier est endommagé ou incomplet à la ligne {line}. Téléchargez-le de nouveau.',
  ),
  doctype: text(
    'The file declares a DOCTYPE, which is never read. Export it again as CSV, xlsx or a bank statement.',
    'Le fichier déclare un DOCTYPE, qui n’est jamais lu. Exportez-le de nouveau en CSV, en xlsx ou en relevé bancaire.',
  ),
  openQuote: phrase(
    'Line {line} opens a quotation mark that is never closed. Close it, or export the file again.',
    'La ligne {line} ouvre un guillemet qui n’est jamais refermé. Refermez-le, ou exportez de nouveau le fichier.',
  ),
  missingColumns: phrase(
    'No column was found for {missing}. Line {line} has: {headers}. Rename a header, or use --map "HEADER={key}".',
    'Aucune colonne trouvée pour {missing}. La ligne {line} contient : {headers}. Renommez un en-tête, ou utilisez --map "EN-TÊTE={key}".',
  ),
  needsConverting: phrase(
    'No column was found for {missing}. {reason} --map converts nothing: put the converted figures in a column named “{key}”.',
    'Aucune colonne trouvée pour {missing}. {reason} --map ne convertit rien : mettez les valeurs converties dans une colonne nommée « {key} ».',
  ),
  unknownKey: phrase(
    '--map: “{key}” is not a column of this import. Choose from {keys}.',
    '--map : « {key} » n’est pas une colonne de cet import. Choisissez parmi {keys}.',
  ),
  unknownHeader: phrase(
    '--map: the file has no header “{header}”. Line {line} has: {headers}.',
    '--map : le fichier n’a pas d’en-tête « {header} ». La ligne {line} contient : {headers}.',
  ),
  mappedTwice: phrase('--map gives {key} twice. Keep one.', '--map désigne {key} deux fois. N’en gardez qu’une.'),
  rivalHeaders: phrase(
    '“{header}” and “{other}” could both be {key}. Choose with --map "#{first}={key}" or --map "#{second}={key}".',
    '« {header} » et « {other} » peuvent toutes deux être {key}. Choisissez avec --map "#{first}={key}" ou --map "#{second}={key}".',
  ),
  repeatedHeader: phrase(
    'Columns {first} and {second} are both named “{header}”. Rename one, or choose with --map "#{second}={key}".',
    'Les colonnes {first} et {second} s’appellent toutes deux « {header} ». Renommez-en une, ou choisissez avec --map "#{second}={key}".',
  ),
  doubtfulColumn: phrase(
    'The column “{column}” could change the result: line {line} has “{value}”. Say what it is with {flags}, or ignore it with --map "{column}=".',
    'La colonne « {column} » pourrait changer le résultat : la ligne {line} contient « {value} ». Dites ce qu’elle est avec {flags}, ou ignorez-la avec --map "{column}=".',
  ),
  unreadableColumn: phrase(
    'The column “{column}” could change the result, and cannot be read: line {line} has “{value}”. If the other columns already allow for it, ignore it with --map "{column}=".',
    'La colonne « {column} » pourrait changer le résultat, et ne peut pas être lue : la ligne {line} contient « {value} ». Si les autres colonnes en tiennent déjà compte, ignorez-la avec --map "{column}=".',
  ),
  dateInWords: phrase(
    'The column “{column}” could change the result: line {line} has “{value}”. Leave only the date in its cells and use --map "{column}={key}", or ignore it with --map "{column}=".',
    'La colonne « {column} » pourrait changer le résultat : la ligne {line} contient « {value} ». Ne laissez que la date dans ses cellules et utilisez --map "{column}={key}", ou ignorez-la avec --map "{column}=".',
  ),
  splitColumn: phrase(
    'Several columns could hold some of {key}: {headers}. Put the whole of it in a new column named “{key}”, then ignore these with {flags}.',
    'Plusieurs colonnes peuvent contenir une part de {key} : {headers}. Mettez le tout dans une nouvelle colonne nommée « {key} », puis ignorez-les avec {flags}.',
  ),
  unknownWord: phrase(
    '“{value}” is not a known word; say which of {all} it means, as in --word "{value}={first}"',
    '« {value} » n’est pas un mot connu ; dites ce qu’il signifie parmi {all}, comme dans --word "{value}={first}"',
  ),
  unknownMeaning: phrase(
    '--word: “{meaning}” is not a meaning in this import. Choose from {all}.',
    '--word : « {meaning} » n’est pas un sens connu de cet import. Choisissez parmi {all}.',
  ),
  noWords: text('--word: this import has no column of words.', '--word : cet import n’a pas de colonne de mots.'),
  notRate: phrase('“{value}” is an amount, not a rate', '« {value} » est un montant, pas un taux'),
  otherCurrency: phrase(
    '“{value}” is in {found}, and the row in {wanted}; write it in {wanted}, or name a wrong header in --map',
    '« {value} » est en {found}, et la ligne en {wanted} ; écrivez-le en {wanted}, ou désignez un en-tête trompeur dans --map',
  ),
  otherUnit: phrase(
    '“{value}” is not in the row’s unit, {unit}',
    '« {value} » n’est pas dans l’unité de la ligne, {unit}',
  ),
  cell: phrase('Line {line}, {column}: {reason}', 'Ligne {line}, {column} : {reason}'),
  badCells: counted(
    [
      'The file has {count} error. Correct it and import again.',
      'The file has {count} errors. Correct them and import again.',
    ],
    [
      'Le fichier contient {count} erreur. Corrigez-la et relancez l’import.',
      'Le fichier contient {count} erreurs. Corrigez-les et relancez l’import.',
    ],
  ),
  manyBadCells: phrase(
    'The file has more than {count} errors, and was read no further. Correct these and import again.',
    'Le fichier contient plus de {count} erreurs : sa lecture s’est arrêtée là. Corrigez celles-ci et relancez l’import.',
  ),
  extraCells: text(
    'has more cells than the header; put quotes around a value that holds the separator',
    'compte plus de cellules que l’en-tête ; mettez entre guillemets la valeur qui contient le séparateur',
  ),
  formulaError: phrase(
    'the formula has no result ({value}); correct it and save the workbook',
    'la formule n’a pas de résultat ({value}) ; corrigez-la et enregistrez le classeur',
  ),
  lostDigits: phrase(
    '“{value}” lost its digits in the spreadsheet; format the column as text and type it again',
    '« {value} » a perdu ses chiffres dans le tableur ; mettez la colonne au format texte et saisissez-le de nouveau',
  ),
  openMark: phrase(
    '“{value}” could be {first} or {second}; say which with --decimal-mark point or comma',
    '« {value} » peut valoir {first} ou {second} ; précisez avec --decimal-mark point ou comma',
  ),
  openOrder: phrase(
    '“{value}” could be {first} or {second}; say which with --date-order dmy or mdy',
    '« {value} » peut valoir {first} ou {second} ; précisez avec --date-order dmy ou mdy',
  ),
  unlikeColumn: phrase(
    '“{value}” is not written like “{model}” on line {line}; write the whole column one way',
    '« {value} » n’est pas écrit comme « {model} » à la ligne {line} ; écrivez toute la colonne de la même façon',
  ),
  unlikeFlag: phrase('“{value}” does not fit {flag}', '« {value} » ne correspond pas à {flag}'),
};

/** By what the column is: why a header is not it. */
export const mismatchText = {
  net: phrase(
    '“{header}” includes tax, and {key} is before tax.',
    '« {header} » est TTC, alors que {key} est hors taxes.',
  ),
  gross: phrase(
    '“{header}” is before tax, and {key} includes it.',
    '« {header} » est hors taxes, alors que {key} est TTC.',
  ),
  scale: phrase(
    '“{header}” is not in whole units of the currency, as {key} is.',
    '« {header} » n’est pas en unités de la devise, contrairement à {key}.',
  ),
};

/** What was decided for the person while reading. */
export const tableNoticeText = {
  assumed: phrase(
    '{column}: “{value}” on line {line} was read as {reading}, {reason}. Use {flag} if that is wrong.',
    '{column} : « {value} » à la ligne {line} a été lu comme {reading}, {reason}. Sinon, utilisez {flag}.',
  ),
  likeOtherColumns: text('like the file’s other columns', 'comme les autres colonnes du fichier'),
  likeCompany: text('following the company’s format', 'selon le format de la société'),
  likeBank: text('as this bank writes dates', 'comme cette banque écrit les dates'),
  commasSeparate: text('because commas separate the cells', 'car les cellules sont séparées par des virgules'),
  shortYear: phrase(
    '{column}: “{value}” on line {line} was read as {reading}. Write years in full if that is wrong.',
    '{column} : « {value} » à la ligne {line} a été lu comme {reading}. Sinon, écrivez les années en entier.',
  ),
  otherSheets: phrase(
    'Only the sheet “{sheet}” was read, not {others}.',
    'Seule la feuille « {sheet} » a été lue, et non {others}.',
  ),
  noHeader: text(
    'No header was recognised, so the first row was read as data.',
    'Aucun en-tête n’a été reconnu : la première ligne a été lue comme des données.',
  ),
  shortRows: counted(
    [
      'Line {line} has fewer cells than the header; the rest were read as empty.',
      '{count} rows have fewer cells than the header, from line {line}; the rest were read as empty.',
    ],
    [
      'La ligne {line} compte moins de cellules que l’en-tête ; les autres ont été lues comme vides.',
      '{count} lignes comptent moins de cellules que l’en-tête, dès la ligne {line} ; les autres ont été lues comme vides.',
    ],
  ),
  totalRows: counted(
    ['Line {line} is a total, and was left out.', '{count} totals were left out, from line {line}.'],
    ['La ligne {line} est un total : elle a été ignorée.', '{count} totaux ont été ignorés, dès la ligne {line}.'],
  ),
  hiddenRows: counted(
    [
      'Line {line} is hidden in the workbook, and was read. Delete it if it does not count.',
      '{count} rows are hidden in the workbook, from line {line}, and were read. Delete those that do not count.',
    ],
    [
      'La ligne {line} est masquée dans le classeur, et a été lue. Supprimez-la si elle ne compte pas.',
      '{count} lignes sont masquées dans le classeur, dès la ligne {line}, et ont été lues. Supprimez celles qui ne comptent pas.',
    ],
  ),
};
