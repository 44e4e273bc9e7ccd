import { joined, phrase, type Text, text, verbatim } from '../text.ts';

export const platformStatusText = {
  title: text('Platform', 'Plateforme'),
  other: phrase('Status {code}', 'Statut {code}'),
  none: text('Not transmitted', 'Non transmise'),
  troubled: text('Needs attention', 'À traiter'),
  withReason: phrase('{status}: {reason}', '{status} : {reason}'),
  notTaken: phrase('“{status}” was not accepted', '« {status} » n’a pas été accepté'),
  names: {
    waiting: text('To be transmitted', 'À transmettre'),
    sent: text('Transmitted', 'Transmise'),
    held: text('Held back', 'Retenue'),
    deposited: text('Deposited', 'Déposée'),
    forwarded: text('Forwarded', 'Émise par la plateforme'),
    received: text('Received', 'Reçue'),
    available: text('Made available', 'Mise à disposition'),
    'in-hand': text('In hand', 'Prise en charge'),
    approved: text('Approved', 'Approuvée'),
    'partly-approved': text('Approved in part', 'Approuvée en partie'),
    disputed: text('Disputed', 'En litige'),
    suspended: text('Suspended', 'Suspendue'),
    completed: text('Completed', 'Complétée'),
    refused: text('Refused', 'Refusée'),
    'payment-sent': text('Payment sent', 'Paiement transmis'),
    cashed: text('Cashed', 'Encaissée'),
    rejected: text('Rejected', 'Rejetée'),
    'not-accepted': text('Not accepted', 'Irrecevable'),
  },
  cancelIt: phrase(
    'Cancel it with “comptoir invoice cancel {number}”, do not transmit that credit note, and issue a new invoice.',
    'Annulez-la avec « comptoir invoice cancel {number} », sans transmettre cet avoir, puis émettez une nouvelle facture.',
  ),
  transmitAgain: phrase(
    'Mend the cause, then run “comptoir {noun} transmit {number}” again.',
    'Corrigez la cause, puis relancez « comptoir {noun} transmit {number} ».',
  ),
  transmitCredit: phrase(
    '{invoice} goes through the platform, so its credit note must too: “comptoir credit-note transmit {number}”.',
    '{invoice} passe par la plateforme, son avoir aussi : « comptoir credit-note transmit {number} ».',
  ),
  talkItOver: text('Settle it with the customer.', 'Voyez ce point avec le client.'),
  transmit: text('Transmit', 'Transmettre'),
  transmitSummary: text('Hand it to your e-invoice platform', 'Transmettre à votre plateforme agréée'),
  confirmTransmit: text('Hand this to the platform?', 'Transmettre à la plateforme ?'),
  already: text('The platform has it already.', 'La plateforme l’a déjà.'),
  transmitted: text('Transmission recorded.', 'Transmission enregistrée.'),
};

/** A status with its reason and its next step, which are already in the reader's language. */
export function spellPlatformStatus(status: { label: string; reason: string | null; nextStep: string | null }): Text {
  const { label, reason, nextStep } = status;
  const said = reason
    ? platformStatusText.withReason({ status: label, reason: reason.replace(/\.$/, '') })
    : verbatim(label);
  return nextStep ? joined([said, verbatim(nextStep)], '. ') : said;
}
