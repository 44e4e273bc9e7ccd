import { counted, phrase, text } from '../text.ts';

export const runText = {
  labels: {
    one: text('Payment run', 'Remise de virements'),
    many: text('Payment runs', 'Remises de virements'),
    create: text('New run', 'Nouvelle remise'),
    edit: text('Payment run', 'Remise de virements'),
  },
  open: text('Awaits the bank', 'Attend la banque'),
  paid: text('Paid', 'Payée'),
  cancelled: text('Cancelled', 'Annulée'),
  cancelledOn: text('Cancelled on', 'Annulée le'),
  transfers: text('Transfers', 'Virements'),
  pays: text('Pays', 'Règle'),
  pending: text('Not booked yet', 'Reste à comptabiliser'),
  dueBy: text('Due by', 'Échues au'),
  dueByHint: text(
    'Only bills due by that day. By default, all',
    'Seulement les factures échues à cette date. À défaut, toutes',
  ),
  dateHint: text(
    'When the bank is to pay. By default, today',
    'Le jour où la banque doit payer. À défaut, aujourd’hui',
  ),
  accountHint: text('A euro account whose number is its IBAN', 'Un compte en euros dont le numéro est son IBAN'),
  createSummary: text(
    'Write a SEPA file for the approved bills and claims',
    'Écrire un fichier SEPA pour les factures et les frais validés',
  ),
  preview: text('Preview', 'Aperçu'),
  outHelp: text('The file to write, or its folder', 'Le fichier à écrire, ou son dossier'),
  empty: text(
    'No run yet. A run pays the approved bills and claims with one SEPA file.',
    'Aucune remise. Une remise paie les factures et les frais validés en un fichier SEPA.',
  ),
  export: text('SEPA file', 'Fichier SEPA'),
  exportSummary: text('Write its SEPA file again, byte for byte', 'Réécrire son fichier SEPA, à l’identique'),
  confirm: text('Confirm', 'Confirmer'),
  confirmSummary: text(
    'Book its payments, without waiting for the bank’s statement',
    'Comptabiliser ses paiements, sans attendre le relevé',
  ),
  confirmDateHint: text('By default, the run’s', 'À défaut, celle de la remise'),
  cancel: text('Cancel the run', 'Annuler la remise'),
  cancelQuestion: text(
    'Its unpaid bills and claims go into the next run. If the bank has the file, cancel it there too.',
    'Ses factures et frais impayés iront dans la prochaine remise. Si la banque a le fichier, annulez-le aussi chez elle.',
  ),
  createdDone: text('Run created. Give its file to the bank.', 'Remise créée. Transmettez son fichier à la banque.'),
  confirmedDone: text('Run confirmed, and its payments booked.', 'Remise confirmée, et ses paiements comptabilisés.'),
  cancelledDone: text('Run cancelled.', 'Remise annulée.'),
  createQuestion: counted(
    ['Create a run of {count} transfer, for {total}?', 'Create a run of {count} transfers, for {total}?'],
    ['Créer une remise de {count} virement, pour {total} ?', 'Créer une remise de {count} virements, pour {total} ?'],
  ),
  notWritten: phrase(
    'Run {id} is created, but its file is not written. Get it with: comptoir payment-run export {id} --out FILE',
    'La remise {id} est créée, mais son fichier n’est pas écrit. Obtenez-le avec : comptoir payment-run export {id} --out FICHIER',
  ),
  claims: phrase('Expense claims {ids}', 'Notes de frais {ids}'),
  lessCredit: phrase('less {numbers}', 'moins {numbers}'),
  settleRun: phrase('Settle run {reference}', 'Solder la remise {reference}'),
  approveAndSettle: phrase('Approve and pay {label} · {name}', 'Valider et régler {label} · {name}'),
  settle: phrase('Pay {label} · {name}', 'Régler {label} · {name}'),
};

export const runRuleText = {
  noAccount: text(
    'No euro account has its IBAN as its number. Enter it under Banking › Accounts, or with “comptoir account update ID --number IBAN”.',
    'Aucun compte en euros n’a son IBAN pour numéro. Saisissez-le dans Banque › Comptes, ou avec « comptoir account update ID --number IBAN ».',
  ),
  notIbanAccount: phrase(
    '{name} must be in euros, and have its IBAN as its number',
    '{name} doit être en euros, et avoir son IBAN pour numéro',
  ),
  whichAccount: phrase('could be any of: {names}. Name one', 'peut être : {names}. Précisez-le'),
  nothingToPay: text(
    'No approved bill or claim is left to pay.',
    'Il ne reste aucune facture ni note de frais validée à payer.',
  ),
  leftOut: phrase('{label} of {name} is left out: {reason}', '{label} de {name} reste de côté : {reason}'),
  notEuros: text('it is not in euros.', 'son montant n’est pas en euros.'),
  noIban: text('no IBAN is on record.', 'aucun IBAN n’est enregistré.'),
  badIban: text('its IBAN is wrong, or outside SEPA.', 'son IBAN est faux, ou hors zone SEPA.'),
  noLatinName: text('the payee’s name has no Latin letter.', 'le nom du bénéficiaire n’a aucune lettre latine.'),
  unconfirmed: phrase(
    'its IBAN is not the one on record. Check it, then: comptoir bill confirm-iban {id}',
    'son IBAN n’est pas celui de la fiche. Vérifiez-le, puis : comptoir bill confirm-iban {id}',
  ),
  notApproved: counted(
    [
      '{count} bill is left out, as it is still to approve.',
      '{count} bills are left out, as they are still to approve.',
    ],
    [
      '{count} facture reste de côté, car elle est à valider.',
      '{count} factures restent de côté, car elles sont à valider.',
    ],
  ),
  covered: text('a credit note covers it.', 'un avoir la couvre.'),
  tooMany: phrase(
    'A run holds {max} bills and claims at most. Create another for the rest.',
    'Une remise contient au plus {max} factures et notes de frais. Créez-en une autre pour le reste.',
  ),
  inRun: phrase(
    'It is in payment run {id}, which the bank may be paying. Confirm or cancel that run first.',
    'Elle est dans la remise {id}, que la banque paie peut-être. Confirmez ou annulez d’abord cette remise.',
  ),
  paymentFollows: phrase(
    'cannot change, as it is a transfer of run {id}',
    'ne peut pas changer : c’est un virement de la remise {id}',
  ),
  bookedTwice: phrase('{label} is named twice.', '{label} est cité deux fois.'),
  isCancelled: text('This run is cancelled.', 'Cette remise est annulée.'),
  isPaid: text('All the payments of this run are booked.', 'Tous les paiements de cette remise sont comptabilisés.'),
  otherAccount: phrase('run {id} pays from another account', 'la remise {id} paie depuis un autre compte'),
  nothingLeft: phrase(
    'run {id} has no such transfer left to match',
    'la remise {id} n’a plus ce virement à rapprocher',
  ),
  withInvoices: text(
    'does not go with invoices, which bring money in',
    'ne va pas avec des factures clients, qui apportent de l’argent',
  ),
  foreignAlone: text(
    'is in another currency than the account, and so is matched alone',
    'est dans une autre devise que le compte, et se rapproche donc seule',
  ),
};
