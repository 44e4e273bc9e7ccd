import { phrase, type Text, text } from '../text.ts';

/** What `db check` prints. */
export const checkText = {
  mismatch: phrase(
    '{company}, {noun} {id} ({name}): {column} is {stored}, and should be {expected}. [{caption}]',
    '{company}, {noun} {id} ({name}) : {column} vaut {stored} au lieu de {expected}. [{caption}]',
  ),
  unworkable: phrase(
    '{company}, {noun} {id} ({name}) cannot be added up: {reason}',
    '{company}, {noun} {id} ({name}) ne peut pas être recalculé : {reason}',
  ),
  badDecimal: text(
    'A price, a quantity or a rate is not a number, or an exchange rate is 0.',
    'Un prix, une quantité ou un taux n’est pas un nombre, ou un cours de change est nul.',
  ),
  lost: phrase(
    '{company}, {noun} {id} ({name}) is missing, and the audit log has no deletion of it.',
    '{company}, {noun} {id} ({name}) a disparu, sans que le journal d’audit en note la suppression.',
  ),
  someAgreement: text('an agreement’s', 'celui d’un contrat'),
  origin: phrase('what stands for {number}', 'ce qui désigne {number}'),
  gap: phrase(
    '{company}: the {noun} numbers skip from {before} to {after}.',
    '{company} : la numérotation ({noun}) saute de {before} à {after}.',
  ),
  damage: phrase('The file is damaged: {detail}', 'Le fichier est endommagé : {detail}'),
  orphan: phrase(
    'Row {rowid} of {table} refers to a row of {parent} that is missing. [{column}]',
    'La ligne {rowid} de {table} renvoie à une ligne absente de {parent}. [{column}]',
  ),
  stray: phrase(
    'Row {rowid} of {table} refers to a row of {parent} that is another company’s. [{column}]',
    'La ligne {rowid} de {table} renvoie à une ligne de {parent} d’une autre société. [{column}]',
  ),
};

/** What the check calls the figures that the audit log has no word for. */
export const figureText: Readonly<Record<string, Text>> = {
  base_minor: text('VAT base', 'Base de TVA'),
  billings: text('What it bills', 'Origine de la facturation'),
  credit_note_lines: text('Lines', 'Lignes'),
  credit_note_vat: text('VAT by rate', 'TVA par taux'),
  file_contents: text('Content', 'Contenu'),
  invoice_events: text('History', 'Historique'),
  invoice_parties: text('Seller and buyer', 'Vendeur et acheteur'),
  invoice_vat: text('VAT by rate', 'TVA par taux'),
  exchange_files: text('File as exchanged', 'Fichier échangé'),
  sent_copies: text('Copy as sent', 'Exemplaire envoyé'),
  every: text('Frequency', 'Périodicité'),
  ahead: text('Billed ahead', 'À échoir'),
  milestones: text('Milestones', 'Jalons'),
  percent: text('Percent', 'Pourcentage'),
  series: text('Number series', 'Numérotation'),
  transactions: text('Transactions', 'Mouvements'),
};
