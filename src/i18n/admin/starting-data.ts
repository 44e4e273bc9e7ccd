import { phrase, text } from '../text.ts';

export const roleDescriptions = {
  ROLE_SUPERADMIN: text('Superadmin', 'Superadministrateur'),
  ROLE_ADMIN: text('Admin', 'Administrateur'),
  ROLE_BILLER: text('Biller', 'Gestionnaire de facturation'),
  ROLE_CONSULTANT: text('Consultant', 'Consultant'),
  ROLE_EMPLOYEE: text('Employee', 'Salarié'),
  ROLE_ACCOUNTANT_READ_ONLY: text('Accountant', 'Comptable'),
};

/** The sales on which a French company charges no VAT, and what its invoices must then say. */
export const untaxedText = {
  reverseCharge: {
    name: text('Reverse charge', 'Autoliquidation'),
    reason: text(
      'Reverse charge, article 196 of Directive 2006/112/EC',
      'Autoliquidation, article 196 de la directive 2006/112/CE',
    ),
  },
  outsideEu: {
    name: text('Outside the EU', 'Hors UE'),
    reason: text(
      'VAT not applicable, article 259-1 of the French tax code',
      'TVA non applicable, article 259-1 du CGI',
    ),
  },
  exportedGoods: {
    name: text('Export of goods', 'Exportation de biens'),
    reason: text('Exempt from VAT, article 262 I of the French tax code', 'Exonération de TVA, article 262 I du CGI'),
  },
  training: {
    name: text('Exempt training', 'Formation exonérée'),
    reason: text(
      'Exempt from VAT, article 261-4-4° a of the French tax code',
      'Exonération de TVA, article 261-4-4° a du CGI',
    ),
  },
  smallBusiness: {
    name: text('Small business exemption', 'Franchise en base'),
    reason: text(
      'VAT not applicable, article 293 B of the French tax code',
      'TVA non applicable, article 293 B du CGI',
    ),
  },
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
