import { counted, phrase, text } from '../text.ts';

export const monthText = {
  title: text('Month end', 'Clôture mensuelle'),
  missing: text('Missing', 'Manquant'),
  waiting: text('To approve', 'À valider'),
  ready: text('To bill', 'À facturer'),
  billed: text('Billed', 'Facturé'),
  costOnly: text('Cost only', 'Coût seul'),
  kind: text('Kind', 'Type'),
  item: text('Milestone or service', 'Jalon ou prestation'),
  billedFor: text('For', 'Objet'),
  extended: text('extended', 'complétée'),
  created: text('created', 'créée'),
  issued: text('issued', 'émise'),
  sent: text('sent', 'envoyée'),
  transmitted: text('transmitted', 'transmise'),
  timesheet: text('Timesheet', 'CRA'),
  amount: text('Amount', 'Montant HT'),
  cost: text('Cost', 'Coût'),
  margin: text('Margin', 'Marge'),
  daysLeft: text('Days left', 'Jours restants'),
  steps: text('Steps', 'Étapes'),
  totals: phrase(
    '{days} · {amount} before tax · cost {cost} · margin {margin}',
    '{days} · {amount} HT · coût {cost} · marge {margin}',
  ),
  nothingRuns: text(
    'No agreement runs in this month, and no day is booked in it.',
    'Aucun contrat en cours sur ce mois, et aucun jour saisi.',
  ),

  bill: text('Bill', 'Facturer'),
  billTitle: phrase('Bill {month}', 'Facturer {month}'),
  billIntro: counted(
    ['{count} line is ready to bill.', '{count} lines are ready to bill.'],
    ['{count} ligne est à facturer.', '{count} lignes sont à facturer.'],
  ),
  noneReady: text(
    'Nothing is ready to bill. The month’s invoices can still be issued or sent.',
    'Rien n’est à facturer. Les factures du mois peuvent encore être émises ou envoyées.',
  ),
  preview: text('Preview', 'Aperçu'),
  export: text('Export', 'Exporter'),
  invoiceDate: text('Invoice date', 'Date de facture'),
  everyCustomer: text('Leave it blank to bill them all', 'Laissez vide pour tous les facturer'),
  issue: text('Issue', 'Émettre'),
  issueHint: text(
    'Also issues the drafts that this month already has',
    'Émet aussi les brouillons déjà créés pour ce mois',
  ),
  send: text('Send', 'Envoyer'),
  sendHint: text(
    'Issues each invoice, and mails it with its timesheet',
    'Émet chaque facture et l’envoie avec son compte rendu',
  ),
  confirmBill: counted(
    ['Go ahead with this invoice?', 'Go ahead with these {count} invoices?'],
    ['Traiter cette facture ?', 'Traiter ces {count} factures ?'],
  ),
  billedCount: counted(
    ['{count} invoice done.', '{count} invoices done.'],
    ['{count} facture traitée.', '{count} factures traitées.'],
  ),
  failedCount: counted(
    ['{count} failed; run it again once that is fixed.', '{count} failed; run it again once they are fixed.'],
    ['{count} échec ; relancez une fois corrigé.', '{count} échecs ; relancez une fois corrigés.'],
  ),
  nothingYet: text('Nothing can be billed yet.', 'Rien ne peut encore être facturé.'),
  nothingToBill: text(
    'Nothing is left to do: all that is approved or due in the month is billed.',
    'Il ne reste rien à faire : tout ce qui est validé ou échu dans le mois est facturé.',
  ),
  notApproved: counted(
    [
      '{count} timesheet is not approved yet, and was left out.',
      '{count} timesheets are not approved yet, and were left out.',
    ],
    [
      '{count} compte rendu n’est pas encore validé et a été laissé de côté.',
      '{count} comptes rendus ne sont pas encore validés et ont été laissés de côté.',
    ],
  ),
  notHandedIn: phrase('Timesheet not handed in: {names}.', 'Compte rendu non soumis : {names}.'),
  withoutTimesheet: phrase(
    'No timesheet, and days to explain: {names}.',
    'Aucun compte rendu, et des jours à justifier : {names}.',
  ),
  dryRun: text('This was a dry run: nothing changed.', 'Simple essai : rien n’a changé.'),
  savePdfs: text('Save the PDFs', 'Enregistrer les PDF'),
  noInvoices: text('This month has no invoice yet.', 'Ce mois n’a pas encore de facture.'),
  notWaiting: text(
    'This row has no timesheet or claim that waits for approval.',
    'Cette ligne n’a ni compte rendu ni frais à valider.',
  ),
  previous: text('Previous month', 'Mois précédent'),
  next: text('Next month', 'Mois suivant'),

  remind: text('Remind', 'Relancer'),
  confirmRemind: phrase('Mail a reminder to {names}?', 'Envoyer une relance à {names} ?'),
  reminded: counted(
    ['{count} consultant reminded.', '{count} consultants reminded.'],
    ['{count} consultant relancé.', '{count} consultants relancés.'],
  ),
  remindedToday: phrase('{name} was already reminded today.', '{name} a déjà été relancé aujourd’hui.'),
  nobodyLate: text('No consultant’s timesheet is missing.', 'Aucun compte rendu ne manque.'),
  mailed: text('Mailed', 'Envoyé'),

  lock: text('Lock', 'Clôturer'),
  unlock: text('Unlock', 'Rouvrir'),
  locked: text('locked', 'clôturé'),
  confirmLock: phrase(
    'Lock {month}? No invoice, credit note or money movement dated in it or before can then change, until an admin unlocks it.',
    'Clôturer {month} ? Plus aucune facture, aucun avoir ni mouvement daté de ce mois ou d’avant ne pourra changer, jusqu’à sa réouverture par un administrateur.',
  ),
  confirmUnlock: phrase('Unlock {month}, and any later month?', 'Rouvrir {month} et les mois suivants ?'),
  lockedThrough: phrase('The books are locked through {month}.', 'Les comptes sont clôturés jusqu’à {month}.'),
  nothingLocked: text('No month is locked.', 'Aucun mois n’est clôturé.'),
  alreadyLocked: phrase(
    'The books are already locked through {month}; nothing changed.',
    'Les comptes sont déjà clôturés jusqu’à {month} ; rien n’a changé.',
  ),
  notLocked: phrase('{month} is not locked; nothing changed.', '{month} n’est pas clôturé ; rien n’a changé.'),
  lockInFuture: text('cannot be locked before it has begun', 'ne peut pas être clôturé avant d’avoir commencé'),
  draftsLocked: counted(
    [
      '{count} draft invoice is dated in the locked months, and cannot be issued or changed while they are.',
      '{count} draft invoices are dated in the locked months, and cannot be issued or changed while they are.',
    ],
    [
      '{count} brouillon de facture est daté d’un mois clôturé : il ne peut plus être émis ni modifié.',
      '{count} brouillons de facture sont datés de mois clôturés : ils ne peuvent plus être émis ni modifiés.',
    ],
  ),

  journal: text('Journals (FEC)', 'Journaux (FEC)'),
  year: text('Year', 'Exercice'),
  yearHint: text('The year in which the financial year closes', 'L’année de clôture de l’exercice'),
  needsSiren: text(
    'The file is named after the company’s SIREN, which is blank. Enter it under Settings › My company, or with “comptoir settings set company-info siren=…”.',
    'Le fichier porte le SIREN de la société, qui n’est pas renseigné. Saisissez-le dans Réglages › Ma société, ou avec « comptoir settings set company-info siren=… ».',
  ),
};

export const monthCommandText = {
  status: text(
    'Show who is missing, waiting, ready to bill or billed',
    'Voir ce qui manque, attend une validation, est à facturer ou facturé',
  ),
  bill: text(
    'Invoice the approved time, milestones and periods',
    'Facturer le temps validé, les jalons et les périodes',
  ),
  aboutBill: text(
    'It is safe to run again, also after a kill: it finishes what is left, and bills and mails nothing twice. MONTH is YYYY-MM, “last” or “this”.',
    'Relancer la commande est sans risque, même après une interruption : elle termine ce qui reste, sans rien facturer ni envoyer deux fois. MONTH vaut AAAA-MM, « last » ou « this ».',
  ),
  remind: text(
    'Mail the consultants whose timesheet is missing or not handed in',
    'Relancer les consultants dont le compte rendu manque ou n’est pas soumis',
  ),
  lock: text('Lock the books through a month', 'Clôturer les comptes jusqu’à un mois'),
  unlock: text('Lift the locks that cover a month', 'Lever les clôtures qui couvrent un mois'),
  dryRunHelp: text('Show what would be done, and change nothing', 'Montrer ce qui serait fait, sans rien changer'),
  dateHelp: text('The invoices’ date; today by default', 'La date des factures ; aujourd’hui par défaut'),
  outHelp: text(
    'Also save the PDFs of the month’s invoices in this folder',
    'Enregistrer aussi les PDF des factures du mois dans ce dossier',
  ),
  customerHelp: text('Only this customer', 'Seulement ce client'),
  agreementHelp: text('Only this agreement', 'Seulement ce contrat'),
  consultantHelp: text('Only this consultant', 'Seulement ce consultant'),
  exportJournal: text('Write the journals in the FEC layout', 'Écrire les journaux au format FEC'),
};
