import { counted, phrase, text } from '../text.ts';

export const claimText = {
  labels: {
    one: text('Expense claim', 'Note de frais'),
    many: text('Expense claims', 'Notes de frais'),
    create: text('New claim', 'Nouvelle note de frais'),
    edit: text('Edit claim', 'Modifier la note de frais'),
  },
  submitted: text('Submitted', 'Soumise'),
  approved: text('Approved', 'Validée'),
  paid: text('Paid', 'Remboursée'),
  returned: text('Returned', 'Renvoyée'),
  amountHint: text('What was paid, VAT included', 'Ce qui a été payé, TTC'),
  vat: text('Of which VAT', 'Dont TVA'),
  vatHint: text(
    'Only what the firm recovers: in France, none on travel and hotels',
    'Seulement la TVA récupérable : aucune sur le transport et l’hôtel',
  ),
  km: text('Kilometres', 'Kilomètres'),
  kmHint: text(
    'In place of an amount and a receipt, at the company’s mileage rate',
    'À la place du montant et du justificatif, au taux de la société',
  ),
  kilometres: phrase('{km} km', '{km} km'),
  mileageRate: text('Mileage rate', 'Indemnité kilométrique'),
  mileageRateHint: text(
    'For each kilometre. A claim keeps the rate that it was entered at',
    'Par kilomètre. Une note garde le taux auquel elle a été saisie',
  ),
  receipt: text('Receipt', 'Justificatif'),
  agreementHint: text('The mission that it is a cost of', 'La mission dont c’est un coût'),
  rebill: text('Rebill', 'Refacturer'),
  rebillHint: text(
    'It goes on the customer’s invoice, with its receipt',
    'Elle ira sur la facture du client, avec son justificatif',
  ),
  bookedOn: text('Booked on', 'Comptabilisée le'),
  paidOn: text('Paid on', 'Remboursée le'),
  submit: text('Hand in', 'Soumettre'),
  approve: text('Approve', 'Valider'),
  return: text('Return', 'Renvoyer'),
  pay: text('Pay', 'Rembourser'),
  paySummary: text('Record its repayment from a bank account', 'Enregistrer son remboursement depuis un compte'),
  submittedDone: text('Claim handed in!', 'Note de frais soumise !'),
  approvedDone: text('Claim approved!', 'Note de frais validée !'),
  returnedDone: text('Claim returned to its consultant.', 'Note de frais renvoyée à son consultant.'),
  paidDone: text('Claim paid!', 'Note de frais remboursée !'),
  toApprove: counted(
    ['{count} expense claim', '{count} expense claims'],
    ['{count} note de frais', '{count} notes de frais'],
  ),
  invoiceLine: text('Expenses', 'Frais refacturés'),
  onBoard: phrase('Expenses, {name}', 'Frais, {name}'),
  paymentNote: phrase('Expense claim {id}, {name}', 'Note de frais {id}, {name}'),
};

export const claimRuleText = {
  onlyOwn: text('You can only enter your own claims.', 'Vous ne pouvez saisir que vos propres notes de frais.'),
  amountOrKm: text('give an amount, or kilometres', 'indiquez un montant, ou des kilomètres'),
  notWithKm: text(
    'does not go with kilometres, which set the amount and bear no VAT',
    'ne va pas avec des kilomètres, qui fixent le montant et sont sans TVA',
  ),
  noMileageRate: text(
    'the company has no mileage rate. An admin sets it under Settings › Expense claims, or with “comptoir settings set claims mileage-rate=…”',
    'la société n’a pas d’indemnité kilométrique. Un administrateur la saisit dans Réglages › Notes de frais, ou avec « comptoir settings set claims mileage-rate=… »',
  ),
  needsReceipt: text(
    'a claim needs its receipt, unless it is for kilometres',
    'il faut un justificatif, sauf pour des kilomètres',
  ),
  vatBelowAmount: text(
    'must be less than the amount, which includes it',
    'doit être inférieure au montant, qui l’inclut',
  ),
  rebillNeedsAgreement: text('is needed to rebill a claim', 'est nécessaire pour refacturer une note de frais'),
  inFuture: phrase(
    'This claim is dated {day}, which is still to come.',
    'Cette note de frais est datée du {day}, à venir.',
  ),
  twice: phrase(
    'Claim {id} has the same consultant, date and amount. Delete one if they are the same expense.',
    'La note {id} a le même consultant, la même date et le même montant. Supprimez-en une s’il s’agit des mêmes frais.',
  ),
  locked: text(
    'This claim is approved. An approver must return it first.',
    'Cette note de frais est validée. Un valideur doit d’abord la renvoyer.',
  ),
  takenBack: text(
    'The claim is a Draft again, as it has changed. Hand it in once more.',
    'La note de frais redevient un brouillon, car elle a changé. Soumettez-la à nouveau.',
  ),
  alreadySubmitted: text('This claim is already handed in.', 'Cette note de frais est déjà soumise.'),
  alreadyApproved: text('This claim is already approved.', 'Cette note de frais est déjà validée.'),
  notSubmitted: text(
    'This claim is a Draft: its consultant has it already.',
    'Cette note de frais est un brouillon : son consultant l’a déjà en main.',
  ),
  notApproved: text('Approve this claim before paying it.', 'Validez cette note de frais avant de la rembourser.'),
  alreadyPaid: phrase(
    'This claim was paid on {day}. To undo that, delete its payment under Expenses.',
    'Cette note de frais a été remboursée le {day}. Pour l’annuler, supprimez son paiement dans Dépenses.',
  ),
  rebilled: phrase(
    'This claim is rebilled on {number}. Delete that draft, or cancel that invoice, first.',
    'Cette note de frais est refacturée sur {number}. Supprimez d’abord ce brouillon, ou annulez cette facture.',
  ),
  bookedLater: phrase(
    'Its month is locked, so this claim is booked on {day}.',
    'Son mois est clôturé : cette note de frais est comptabilisée le {day}.',
  ),
  paymentFollows: phrase(
    'cannot change, as this pays claim {id}, which holds the cost and its VAT',
    'ne peut pas changer : ce paiement rembourse la note de frais {id}, qui porte le coût et sa TVA',
  ),
  returnedSubject: phrase('Your claim of {day} was returned to you', 'Votre note de frais du {day} vous est renvoyée'),
  leftOut: counted(
    [
      '{count} claim to rebill is not approved yet, and was left out.',
      '{count} claims to rebill are not approved yet, and were left out.',
    ],
    [
      '{count} note de frais à refacturer n’est pas validée, et reste de côté.',
      '{count} notes de frais à refacturer ne sont pas validées, et restent de côté.',
    ],
  ),
  stillOpen: counted(
    [
      '{count} claim of the locked months is not approved. It will be booked in the first open month.',
      '{count} claims of the locked months are not approved. They will be booked in the first open month.',
    ],
    [
      '{count} note de frais des mois clôturés n’est pas validée. Elle sera comptabilisée sur le premier mois ouvert.',
      '{count} notes de frais des mois clôturés ne sont pas validées. Elles seront comptabilisées sur le premier mois ouvert.',
    ],
  ),
};
