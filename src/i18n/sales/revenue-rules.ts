import { phrase } from '../text.ts';

/** Why the server refuses a customer’s payment. */
export const revenueRuleText = {
  invoiceCurrency: phrase(
    'must be {code}, like {number}; give what the bank booked as the account’s amount',
    'doit être {code}, comme {number} ; indiquez ce que la banque a passé dans le montant du compte',
  ),
  overpayment: phrase(
    'Only {due} is due on {number}. To accept more, mark the payment as an overpayment (--overpay).',
    'Il ne reste que {due} à régler sur {number}. Pour accepter davantage, indiquez un trop-perçu (--overpay).',
  ),
  paymentRefunded: phrase(
    'This payment on {number} was refunded. Delete the refund first.',
    'Cet encaissement de {number} a été remboursé. Supprimez d’abord le remboursement.',
  ),
};
