import { phrase, text } from '../text.ts';

export const roleDescriptions = {
  ROLE_SUPERADMIN: text('Superadmin', 'Superadministrateur'),
  ROLE_ADMIN: text('Admin', 'Administrateur'),
  ROLE_BILLER: text('Biller', 'Gestionnaire de facturation'),
  ROLE_CONSULTANT: text('Consultant', 'Consultant'),
  ROLE_EMPLOYEE: text('Employee', 'Salarié'),
};

/** What a new company starts with, in its own language. */
export const startingText = {
  account: text('Main account', 'Compte courant'),
  costs: text('Purchases', 'Achats'),
  sales: text('Services', 'Prestations'),
  item: text('Item', 'Désignation'),
  price: text('Unit price', 'Prix unitaire HT'),
  quantity: text('Quantity', 'Quantité'),
  vat: phrase('VAT {rate}%', 'TVA {rate} %'),
  paymentMethods: {
    TRF: text('Bank transfer', 'Virement'),
    CARD: text('Card', 'Carte bancaire'),
    DD: text('Direct debit', 'Prélèvement'),
    CHQ: text('Cheque', 'Chèque'),
    CASH: text('Cash', 'Espèces'),
  },
  latePayment: text(
    'Late payment bears interest at the European Central Bank’s refinancing rate plus 10 points.',
    'Pénalités de retard : taux de refinancement de la Banque centrale européenne majoré de 10 points.',
  ),
  recoveryFee: text(
    'A fixed fee of €40 for recovery costs is due on late payment.',
    'Indemnité forfaitaire pour frais de recouvrement en cas de retard de paiement : 40 €.',
  ),
  earlyPayment: text('No discount for early payment.', 'Pas d’escompte pour paiement anticipé.'),
  vatOnDebits: text('VAT is paid on debits.', 'Option pour le paiement de la taxe d’après les débits.'),

  alreadySetUp: text(
    'This profile already has a company. Sign in with “comptoir login”, or choose another profile with --profile.',
    'Ce profil a déjà une société. Connectez-vous avec « comptoir login », ou choisissez un autre profil avec --profile.',
  ),
  notCurrencyCode: text('must be a three-letter code such as EUR', 'doit être un code à trois lettres tel que EUR'),
};
