import { phrase } from '../text.ts';

/** Which limit a file to import has passed. */
export const fileLimitText = {
  bytes: phrase(
    'The file is larger than {megabytes} MB. Split it, or export a shorter period.',
    'Le fichier dépasse {megabytes} Mo. Scindez-le, ou exportez une période plus courte.',
  ),
  rows: phrase(
    'The file has more than {max} rows. Split it, or export a shorter period.',
    'Le fichier compte plus de {max} lignes. Scindez-le, ou exportez une période plus courte.',
  ),
  lines: phrase(
    'The file has more than {max} rows, blank ones included. Split it, or delete those that are blank.',
    'Le fichier compte plus de {max} lignes, vides comprises. Scindez-le, ou supprimez les lignes vides.',
  ),
  line: phrase(
    'Line {line} has more than {max} characters. Delete the columns that are not needed.',
    'La ligne {line} compte plus de {max} caractères. Supprimez les colonnes inutiles.',
  ),
  columns: phrase(
    'The file has more than {max} columns. Delete those that are not needed.',
    'Le fichier compte plus de {max} colonnes. Supprimez celles qui sont inutiles.',
  ),
  cells: phrase(
    'The file has more than {max} cells. Split it, or delete the columns and sheets that are not needed.',
    'Le fichier compte plus de {max} cellules. Scindez-le, ou supprimez les colonnes et les feuilles inutiles.',
  ),
  strings: phrase(
    'The workbook has more than {max} different texts. Split it, or save the sheet alone.',
    'Le classeur compte plus de {max} textes différents. Scindez-le, ou enregistrez la feuille seule.',
  ),
  cell: phrase(
    'A cell has more than {max} characters. Shorten it.',
    'Une cellule compte plus de {max} caractères. Raccourcissez-la.',
  ),
  cellAtLine: phrase(
    'Line {line} has a cell of more than {max} characters. Shorten it, or close its quotation mark.',
    'La ligne {line} contient une cellule de plus de {max} caractères. Raccourcissez-la, ou refermez son guillemet.',
  ),
  text: phrase(
    'The workbook’s cells hold more than {megabytes} MB of text. Split it, or save the sheet alone.',
    'Les cellules du classeur contiennent plus de {megabytes} Mo de texte. Scindez-le, ou enregistrez la feuille seule.',
  ),
  headers: phrase(
    'The file has more than {max} different headers. Split it.',
    'Le fichier compte plus de {max} en-têtes différents. Découpez-le.',
  ),
  zipped: phrase(
    'The archive holds more than {max} statements. Split it.',
    'L’archive contient plus de {max} relevés. Découpez-la.',
  ),
  unzipped: phrase(
    'The archive’s statements take more than {megabytes} MB once unpacked. Import them one by one.',
    'Les relevés de l’archive dépassent {megabytes} Mo une fois décompressés. Importez-les un par un.',
  ),
  sheets: phrase(
    'The workbook has more than {max} sheets. Save the sheet alone, or as CSV.',
    'Le classeur compte plus de {max} feuilles. Enregistrez la feuille seule, ou en CSV.',
  ),
  parts: phrase(
    'The workbook has more than {max} parts, such as sheets and images. Save the sheet alone, or as CSV.',
    'Le classeur compte plus de {max} éléments, tels que feuilles et images. Enregistrez la feuille seule, ou en CSV.',
  ),
  unpacked: phrase(
    'The workbook unpacks to more than {megabytes} MB. Save the sheet alone, or as CSV.',
    'Le classeur dépasse {megabytes} Mo une fois décompressé. Enregistrez la feuille seule, ou en CSV.',
  ),
  styles: phrase(
    'The workbook’s styles take more than {megabytes} MB. Save the sheet as CSV.',
    'Les styles du classeur occupent plus de {megabytes} Mo. Enregistrez la feuille en CSV.',
  ),
  lists: phrase(
    'The workbook’s list of sheets or of parts takes more than {kilobytes} KB. Save the sheet alone, or as CSV.',
    'La liste des feuilles ou des éléments du classeur dépasse {kilobytes} Ko. Enregistrez la feuille seule, ou en CSV.',
  ),
  movements: phrase(
    'The file has more than {max} movements. Export a shorter period.',
    'Le fichier compte plus de {max} opérations. Exportez une période plus courte.',
  ),
  statements: phrase(
    'The file has more than {max} statements. Export a shorter period.',
    'Le fichier compte plus de {max} relevés. Exportez une période plus courte.',
  ),
};
