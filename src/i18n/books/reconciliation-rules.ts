import { counted, phrase, text } from '../text.ts';

/** Why a line is proposed for a match. */
export const evidenceText = {
  'debt-by-number': text(
    'The bank quotes its number, and the amount is what we owe',
    'Numéro cité par la banque, montant égal à notre dette',
  ),
  'debt-by-payee': text(
    'The bank names the payee, and the amount is what we owe',
    'Bénéficiaire cité par la banque, montant égal à notre dette',
  ),
  'debt-by-run': text('The total of the run, close to its date', 'Total de la remise, à une date proche'),
  'debt-in-part': text(
    'The bank quotes its number, for part of what we owe',
    'Numéro cité par la banque, pour une partie de notre dette',
  ),
  'debt-other-currency': text(
    'The bank quotes its number; the bill is in another currency',
    'Numéro cité par la banque ; l’achat est dans une autre devise',
  ),
  'debt-by-amount': text('The amount is what we owe', 'Montant égal à notre dette'),
  'booked-by-number': text('Already booked: same amount and reference', 'Déjà saisi : même montant, même référence'),
  'booked-by-amount': text('Already booked: same amount, close date', 'Déjà saisi : même montant, date proche'),
  number: text(
    'The bank quotes the number, and the amount is what is due',
    'Numéro cité par la banque, montant égal au solde dû',
  ),
  'number-and-booked': text(
    'The bank quotes the number; part is booked, and the rest is what is due',
    'Numéro cité par la banque ; une partie est saisie, le reste est dû',
  ),
  'number-less-fee': text(
    'The bank quotes the number, and the amount is a little short',
    'Numéro cité par la banque, montant un peu inférieur',
  ),
  'number-in-part': text(
    'The bank quotes the number: a part payment',
    'Numéro cité par la banque : encaissement partiel',
  ),
  'number-other-currency': text(
    'The bank quotes the number; the invoice is in another currency',
    'Numéro cité par la banque ; la facture est dans une autre devise',
  ),
  payer: text('Same payer and amount', 'Même payeur, même montant'),
  'payer-combined': text(
    'Same payer, and these invoices add up to the amount',
    'Même payeur, et ces factures totalisent le montant',
  ),
  amount: text('Same amount only', 'Même montant seulement'),
};

/** What the server says of statements and matches. */
export const reconciliationRuleText = {
  foreignPart: phrase(
    'At today’s rate the line pays only {paid} of the {due} due on {number}. Correct that payment if it was another amount.',
    'Au cours du jour, la ligne ne règle que {paid} sur les {due} dus pour {number}. Corrigez ce règlement s’il était d’un autre montant.',
  ),
  vatWithoutExpense: text('is only for a new expense', 'ne vaut que pour une nouvelle dépense'),
  linkTo: phrase('Link to {name} ({date})', 'Pointer {name} ({date})'),
  pay: phrase('Pay {numbers} ({customers})', 'Régler {numbers} ({customers})'),
  lessFee: phrase('less a fee of {fee}', 'moins {fee} de frais'),
  newExpense: text('New expense', 'Nouvelle dépense'),
  expenseIn: phrase('New expense in {category}', 'Nouvelle dépense en {category}'),
  lastCategory: text('The category last used for this payee', 'Dernière catégorie utilisée pour ce bénéficiaire'),
  unknownPayee: text('This payee has no category yet', 'Ce bénéficiaire n’a pas encore de catégorie'),
  lastCategoryAndVat: text(
    'The category and the VAT rate last used for this payee',
    'Dernière catégorie et dernier taux de TVA de ce bénéficiaire',
  ),
  byRule: phrase('The rule for labels that contain “{words}”', 'Règle des libellés qui contiennent « {words} »'),
  withVat: phrase('with {vat} of VAT', 'dont {vat} de TVA'),
  andFee: phrase('and a fee of {fee}', 'et {fee} de frais'),
  cancelOut: phrase('Cancel out with line {id} ({date})', 'Neutraliser avec la ligne {id} ({date})'),
  undoPayment: phrase('Delete the payment {names}', 'Supprimer le règlement {names}'),
  reversed: phrase('The bank reversed “{label}”', 'La banque a contre-passé « {label} »'),
  feeNotes: phrase('Bank fee: {label}', 'Frais bancaires : {label}'),

  remembered: phrase(
    'Read as this account’s last file of that layout was: {flags}. Give an option again to change it.',
    'Lu comme le dernier fichier de ce compte qui avait cette forme : {flags}. Redonnez une option pour la changer.',
  ),
  corrected: text(
    'The bank’s corrections were applied: what they replace or delete is left out.',
    'Les corrections de la banque ont été appliquées : ce qu’elles remplacent ou suppriment est écarté.',
  ),
  correctsUnknown: counted(
    [
      'The bank corrects its line {id}, which this account does not have under that id. Delete it if it is there.',
      'The bank corrects {count} lines that this account does not have under their ids, such as {id}. Delete those that are there.',
    ],
    [
      'La banque corrige sa ligne {id}, que ce compte n’a pas sous cet identifiant. Supprimez-la si elle y est.',
      'La banque corrige {count} lignes que ce compte n’a pas sous leur identifiant, dont {id}. Supprimez celles qui y sont.',
    ],
  ),
  cancelledOut: counted(
    [
      '{count} reversal cancels out with the line that it undoes.',
      '{count} reversals cancel out with the lines that they undo.',
    ],
    [
      '{count} contre-passation neutralise la ligne qu’elle annule.',
      '{count} contre-passations neutralisent les lignes qu’elles annulent.',
    ],
  ),
  undoesBooked: counted(
    [
      '{count} reversal undoes a payment that is booked. Its proposal deletes that payment.',
      '{count} reversals undo payments that are booked. Their proposals delete those payments.',
    ],
    [
      '{count} contre-passation annule un règlement déjà saisi. Sa proposition supprime ce règlement.',
      '{count} contre-passations annulent des règlements déjà saisis. Leurs propositions suppriment ces règlements.',
    ],
  ),
  unpaired: counted(
    [
      '{count} reversal could undo several lines, or none that is here. Choose among its proposals, or import the earlier statement.',
      '{count} reversals could undo several lines, or none that is here. Choose among their proposals, or import the earlier statement.',
    ],
    [
      '{count} contre-passation peut annuler plusieurs lignes, ou aucune de celles-ci. Choisissez parmi ses propositions, ou importez le relevé précédent.',
      '{count} contre-passations peuvent annuler plusieurs lignes, ou aucune de celles-ci. Choisissez parmi leurs propositions, ou importez le relevé précédent.',
    ],
  ),
  reversalsLeft: counted(
    [
      '{count} line has to do with a reversal, so it is left for you.',
      '{count} lines have to do with reversals, so they are left for you.',
    ],
    [
      '{count} ligne touche à une contre-passation : elle vous est laissée.',
      '{count} lignes touchent à des contre-passations : elles vous sont laissées.',
    ],
  ),
  mayNotApplyRules: text(
    'The bank rules were not applied, as you may not create expenses.',
    'Les règles bancaires n’ont pas été appliquées : vous ne pouvez pas créer de dépenses.',
  ),
  undoNeedsCancels: text('is only for two lines that cancel out', 'ne vaut que pour deux lignes qui se neutralisent'),
  cancelsAlone: text(
    'Lines that cancel out stand for nothing else. Leave out the invoices, the transactions and the expense.',
    'Des lignes qui se neutralisent ne correspondent à rien d’autre. Retirez les factures, les mouvements et la dépense.',
  ),
  notOpposite: phrase(
    'line {id} is not of the opposite amount in the same account',
    'la ligne {id} n’est pas du montant opposé sur le même compte',
  ),
  stillBooked: phrase(
    'Line {id} stands for transaction {transaction}. Delete its payment with --undo {transaction}, or undo that match first.',
    'La ligne {id} correspond au mouvement {transaction}. Supprimez son règlement avec --undo {transaction}, ou annulez d’abord ce rapprochement.',
  ),
  isTransfer: phrase(
    'Transaction {id} is part of a transfer. Delete the transfer first.',
    'Le mouvement {id} fait partie d’un virement interne. Supprimez d’abord ce virement.',
  ),
  tooPrecise: phrase(
    'The line of {date} has the amount {amount}, with more decimals than {code} has. Check the account, or pass --decimal-mark.',
    'La ligne du {date} porte le montant {amount}, plus précis que ne l’est {code}. Vérifiez le compte, ou indiquez --decimal-mark.',
  ),
  alreadyMatched: phrase(
    'Line {id} is already matched. Undo its match first.',
    'La ligne {id} est déjà rapprochée. Annulez d’abord son rapprochement.',
  ),
  notMatched: phrase(
    'Line {id} is not matched: nothing changed.',
    'La ligne {id} n’est pas rapprochée : rien n’a changé.',
  ),
  undoFirst: phrase(
    'Line {id} is matched. Undo its match before you delete it.',
    'La ligne {id} est rapprochée. Annulez son rapprochement avant de la supprimer.',
  ),
  nothingChosen: text(
    'Name what the line stands for: transactions, invoices or an expense.',
    'Indiquez à quoi correspond la ligne : des mouvements, des factures ou une dépense.',
  ),
  otherAccount: phrase('transaction {id} is in another account', 'le mouvement {id} est sur un autre compte'),
  movementTaken: phrase(
    'Transaction {id} is already matched to a line. Undo that match first.',
    'Le mouvement {id} est déjà rapproché d’une ligne. Annulez d’abord ce rapprochement.',
  ),
  bringsNoMoney: text(
    'the line brings no money to pay an invoice with',
    'la ligne n’apporte rien pour régler une facture',
  ),
  alreadyPaid: phrase(
    '{number} is already paid. If this line is that payment, match it to the transaction.',
    '{number} est déjà réglée. Si cette ligne est cet encaissement, rapprochez-la du mouvement.',
  ),
  twice: phrase('{number} is named twice', '{number} est indiquée deux fois'),
  mixedCurrencies: text(
    'the invoices of one line must share a currency',
    'les factures d’une ligne doivent avoir la même devise',
  ),
  bankHasLess: phrase(
    'The line is {amount} below what you chose. Give the difference as a fee, or lower an amount.',
    'La ligne est inférieure de {amount} à votre sélection. Passez l’écart en frais, ou réduisez un montant.',
  ),
  bankHasMore: phrase(
    'The line is {amount} above what you chose. Add an invoice or a transaction.',
    'La ligne dépasse votre sélection de {amount}. Ajoutez une facture ou un mouvement.',
  ),
  keptEdited: phrase(
    '“{name}” was edited after the match booked it, so it stays in the books.',
    '« {name} » a été modifié après le rapprochement, et reste donc en comptabilité.',
  ),
  matchedBefore: counted(
    [
      '{count} line had a match that was undone or changed, so it is left for you.',
      '{count} lines had a match that was undone or changed, so they are left for you.',
    ],
    [
      '{count} ligne a eu un rapprochement annulé ou modifié : elle vous est laissée.',
      '{count} lignes ont eu un rapprochement annulé ou modifié : elles vous sont laissées.',
    ],
  ),
  leftInLockedMonth: counted(
    ['{count} payment is in a locked month, and was left.', '{count} payments are in a locked month, and were left.'],
    [
      '{count} règlement tombe dans un mois clôturé, et a été laissé.',
      '{count} règlements tombent dans un mois clôturé, et ont été laissés.',
    ],
  ),
};
