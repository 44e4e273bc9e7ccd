import { phrase, text } from '../text.ts';

/** A customer’s statement of account, on a screen and on paper. */
export const accountStatementText = {
  title: text('Statement', 'Relevé de compte'),
  period: text('Period', 'Période'),
  debit: text('Debit', 'Débit'),
  credit: text('Credit', 'Crédit'),
  balance: text('Balance', 'Solde'),
  opening: text('Opening balance', 'Solde initial'),
  closing: text('Closing balance', 'Solde final'),
  due: text('Balance due', 'Solde dû'),
  inFavour: text('In your favour', 'En votre faveur'),
  inFavourOf: phrase('{amount} in your favour', '{amount} en votre faveur'),
  kinds: {
    invoice: text('Invoice', 'Facture'),
    deposit: text('Deposit invoice', 'Facture d’acompte'),
    'paid-before': text('Paid earlier', 'Déjà réglé'),
    'credit-note': text('Credit note', 'Avoir'),
    payment: text('Payment', 'Règlement'),
    'on-account': text('Payment on account', 'Avance'),
    refund: text('Refund', 'Remboursement'),
    rounding: text('Rounding', 'Arrondi'),
    'write-off': text('Write-off', 'Perte'),
  },
  note: text('A positive balance is what the customer owes.', 'Un solde positif est ce que le client doit.'),
  creditToday: phrase('Credit available today: {amounts}', 'Crédit disponible aujourd’hui : {amounts}'),
  send: text('Mail the statement', 'Envoyer le relevé'),
  sendBrief: text('Send', 'Envoyer'),
  confirmSend: phrase('Mail {name} their statement for {period}?', 'Envoyer à {name} son relevé ({period}) ?'),
  sent: phrase('Statement mailed to {name}.', 'Relevé envoyé à {name}.'),
  lossesLeftOut: phrase(
    'The copy for {name} shows no write-off: what was written off appears as still owed.',
    'L’exemplaire de {name} ne montre aucune perte : ce qui a été passé en perte y reste dû.',
  ),
  tooLong: phrase(
    'The statement would have more than {max} lines. Choose a shorter period.',
    'Le relevé dépasserait {max} lignes. Choisissez une période plus courte.',
  ),
  summary: text(
    'Print or mail a customer’s statement of account',
    'Afficher ou envoyer le relevé de compte d’un client',
  ),
  oneAtATime: text(
    'Name one customer. Several take --pdf or --send.',
    'Indiquez un seul client. Pour plusieurs : --pdf ou --send.',
  ),
  pdfHelp: text('Save it as a PDF', 'L’enregistrer en PDF'),
  sendHelp: text('Mail the PDF to the customer', 'Envoyer le PDF au client'),
  about: text(
    'It runs from the start of the financial year up to today, unless --from or --to says otherwise. Each currency has its own running balance.',
    'Il court du début de l’exercice à aujourd’hui, sauf --from ou --to. Chaque devise a son propre solde progressif.',
  ),
};
