import { phrase, text } from '../text.ts';

export const depositText = {
  deposit: text('Deposit', 'Acompte'),
  deposits: text('Deposits', 'Acomptes'),
  depositInvoice: text('Deposit invoice', 'Facture d’acompte'),
  depositCreditNote: text('Deposit credit note', 'Avoir d’acompte'),
  deducted: text('Deposits deducted', 'Acomptes déduits'),
  taken: text('Deposits taken', 'Acomptes facturés'),
  left: text('Deposits to deduct', 'Acomptes à déduire'),
  toDeduct: text('To deduct', 'À déduire'),
  take: text('Take a deposit', 'Demander un acompte'),
  summary: text(
    'Draft a deposit invoice, which later invoices deduct',
    'Préparer une facture d’acompte, que les factures suivantes déduiront',
  ),
  percent: text('Percent', 'Pourcentage'),
  percentHint: text('Of the whole agreement', 'Du contrat entier'),
  amount: text('Amount before tax', 'Montant HT'),
  amountHint: text('In place of a percentage', 'À la place d’un pourcentage'),
  dueHint: text('By default, on the agreement’s terms', 'Par défaut, selon les conditions du contrat'),
  drafted: text('Deposit invoice drafted.', 'Facture d’acompte préparée.'),
  deductedOnSaving: text(
    'Before deposits, which are deducted on saving',
    'Avant les acomptes, déduits à l’enregistrement',
  ),
  rounding: text('VAT rounding', 'Arrondi de TVA'),
};

/** The names of lines, in the customer's language. */
export const depositLineText = {
  on: phrase('Deposit on {number}', 'Acompte sur {number}'),
  percentOn: phrase('Deposit of {percent} on {number}', 'Acompte de {percent} sur {number}'),
  less: phrase('Less deposit {number}', 'Acompte {number} déduit'),
};

export const depositRuleText = {
  percentOrAmount: text('give either a percentage or an amount', 'indiquez soit un pourcentage, soit un montant'),
  comesToNothing: text('comes to nothing on this agreement', 'ne représente rien sur ce contrat'),
  notPositive: text(
    'of a deposit must come to more than 0 at each VAT rate',
    'd’un acompte doivent dépasser 0 à chaque taux de TVA',
  ),
  noDiscount: text(
    'does not apply to a deposit: change its amount instead',
    'ne s’applique pas à un acompte : modifiez plutôt son montant',
  ),
  ownDeposit: text('an issued deposit of its agreement', 'un acompte émis de son contrat'),
  closed: phrase('{number} is closed, and takes no deposit.', '{number} est clos, et ne prend plus d’acompte.'),
  tooLarge: phrase(
    'A deposit of {amount} is too much: {number} has {left} left to bill before tax, once its other deposits are counted.',
    'Un acompte de {amount} est trop élevé : il reste {left} HT à facturer sur {number}, ses autres acomptes déduits.',
  ),
  tooLargeAtRate: phrase(
    'The deposit is too much at {rate} VAT: {number} has {left} left to bill at that rate, once its other deposits are counted.',
    'L’acompte est trop élevé à {rate} de TVA : il reste {left} HT à facturer à ce taux sur {number}, ses autres acomptes déduits.',
  ),
  keepsAgreement: phrase(
    '{number} is a deposit, and keeps its agreement and its currency.',
    '{number} est un acompte, et garde son contrat et sa devise.',
  ),
  notCopied: phrase(
    '{number} is a deposit, and cannot be duplicated. Take another from its agreement.',
    '{number} est un acompte, et ne se duplique pas. Demandez-en un autre depuis son contrat.',
  ),
  deducted: phrase(
    'Deposit {number} was deducted on {invoices}, which must be cancelled first. Until then, {left} of it before tax can be credited.',
    'L’acompte {number} a été déduit sur {invoices}, à annuler d’abord. D’ici là, un avoir peut en reprendre {left} HT.',
  ),
  stays: phrase(
    '{amount} of deposit {number} is still to deduct, and only an invoice of {agreement} can. Credit what it will not bill.',
    '{amount} de l’acompte {number} restent à déduire, sur une facture de {agreement} uniquement. Faites un avoir de ce qui n’y sera pas facturé.',
  ),
  deducts: phrase(
    'This invoice deducts {amount} of deposits, before tax.',
    'Cette facture déduit {amount} HT d’acomptes.',
  ),
  otherCurrency: phrase(
    '{amount} of deposit {number} is not deducted, as this invoice is in another currency.',
    '{amount} de l’acompte {number} ne sont pas déduits, car cette facture est dans une autre devise.',
  ),
  otherRate: phrase(
    '{amount} of deposit {number} is not deducted, as the agreement no longer bills at its VAT rate. Credit it.',
    '{amount} de l’acompte {number} ne sont pas déduits, car le contrat ne facture plus à son taux de TVA. Faites-en un avoir.',
  ),
};
