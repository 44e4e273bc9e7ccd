import { counted, phrase, text } from '../text.ts';

export const settingsText = {
  prefix: text('Number prefix', 'Préfixe'),
  digits: text('Number of digits', 'Nombre de chiffres'),
  nextNumber: text('Next number', 'Prochain numéro'),
  next: phrase('The next one will be {number}', 'Le prochain sera {number}'),
  editNumbering: text('Edit numbering', 'Modifier la numérotation'),
  creditNotes: text('Credit note numbering', 'Numérotation des avoirs'),
  nextCreditNote: phrase('next credit note: {number}', 'prochain avoir : {number}'),
  monthFormat: text('Month format', 'Format des mois'),

  dateFormat: text('Date format', 'Format des dates'),
  datetimeFormat: text('Date and time format', 'Format date et heure'),
  datetimeHint: text('Made of YYYY, MM, DD, hh, mm and ss', 'Composé de YYYY, MM, DD, hh, mm et ss'),
  yearStart: text('Financial year start', 'Début de l’exercice'),
  yearEnd: text('Financial year end', 'Fin de l’exercice'),
  yearHint: text('It rolls forward by itself each year', 'L’exercice suivant s’ouvre de lui-même'),
  percentPosition: text('Percent sign', 'Signe pour cent'),
  left: text('Left: %20', 'À gauche : %20'),
  right: text('Right: 20%', 'À droite : 20 %'),
  timezone: text('Time zone', 'Fuseau horaire'),
  timezoneHint: text('Such as Europe/Paris or Asia/Karachi', 'Par exemple Europe/Paris ou Asia/Karachi'),

  numberAt: text('Number an invoice', 'Numéroter la facture'),
  atSave: text('When it is saved', 'À l’enregistrement'),
  atIssue: text('When it is issued', 'À l’émission'),
  numberAtHint: text(
    'Numbering on issue leaves no gap, as French law asks',
    'Numéroter à l’émission garantit une séquence continue, comme l’exige la loi',
  ),
  dueDays: text('Days to pay', 'Délai de paiement'),
  dueDaysHint: text('Calendar days from the invoice date', 'En jours calendaires, à compter de la date de facture'),
  reminderDays: text('Days between reminders', 'Jours entre relances'),
  itemName: text('Item heading', 'En-tête désignation'),
  priceName: text('Price heading', 'En-tête prix'),
  quantityName: text('Quantity heading', 'En-tête quantité'),
  logoHint: text(
    'A png or jpg to print on invoices in place of the company’s logo',
    'Un png ou un jpg, imprimé sur les factures à la place du logo de la société',
  ),
  font: text('Font', 'Police'),
  fontHint: text(
    'The path of a TrueType or OpenType file where the books are, set by a superadmin. Needed for Chinese, Japanese or Korean.',
    'Chemin d’un fichier TrueType ou OpenType du serveur, fixé par un superadministrateur. Pour le chinois, le japonais ou le coréen.',
  ),
  pdfFormat: text('Invoice format', 'Format des factures'),
  plainPdf: text('Plain PDF', 'PDF simple'),
  facturX: text('Factur-X', 'Factur-X'),
  pdfFormatHint: text(
    'Factur-X is a PDF that also holds the invoice as data',
    'Factur-X est un PDF qui contient aussi les données structurées de la facture',
  ),
  supply: text('Invoices are for', 'Nature des opérations'),
  services: text('Services', 'Prestations de services'),
  goods: text('Goods', 'Livraisons de biens'),
  both: text('Goods and services', 'Biens et services'),
  onReceipts: text('Money received', 'Encaissements'),
  vatOnDebitsTerms: text('Its wording', 'Mention de l’option'),
  latePayment: text('Late payment terms', 'Pénalités de retard'),
  recoveryFee: text('Recovery fee', 'Frais de recouvrement'),
  earlyPayment: text('Early payment terms', 'Escompte'),
  termsHint: text('Printed on invoices; French law requires it', 'Mention obligatoire, imprimée sur les factures'),
};

export const holidayText = {
  labels: {
    one: text('Holiday', 'Jour férié'),
    many: text('Holidays', 'Jours fériés'),
    create: text('New holiday', 'Nouveau jour férié'),
    edit: text('Edit holiday', 'Modifier le jour férié'),
  },
  year: text('Year', 'Année'),
  fill: text('Fill a year', 'Remplir une année'),
  fillSummary: text('Add the French public holidays of a year', 'Ajouter les jours fériés français d’une année'),
  filled: counted(
    ['One holiday was added.', '{count} holidays were added.'],
    ['Un jour férié a été ajouté.', '{count} jours fériés ont été ajoutés.'],
  ),
  alreadyFilled: text(
    'The holidays of that year were already there.',
    'Les jours fériés de cette année y figuraient déjà.',
  ),
};
