import { text } from '../text.ts';

export const agreementText = {
  labels: {
    one: text('Agreement', 'Contrat'),
    many: text('Agreements', 'Contrats'),
    create: text('New agreement', 'Nouveau contrat'),
    edit: text('Edit agreement', 'Modifier le contrat'),
  },
  active: text('Active', 'Actif'),
  statusHint: text(
    'Month-end bills an Active agreement. A Draft is a quote.',
    'La fin de mois facture un contrat actif. Un brouillon est un devis.',
  ),
  booked: text('Days booked', 'Jours saisis'),
  closed: text('Closed', 'Clôturé'),
  customerCategory: text('Customer category', 'Catégorie de vente'),
  customerTax: text('Customer tax', 'TVA client'),
  inHouse: text('In-house', 'En interne'),
  inHouseHint: text(
    'Done by the firm’s own staff, with no supplier',
    'Réalisé par les salariés de la société, sans sous-traitant',
  ),
  purchasePrice: text('Purchase price', 'Prix d’achat'),
  salePrice: text('Sale price', 'Prix de vente'),
  services: text('Services', 'Prestations'),
  supplierCategory: text('Supplier category', 'Catégorie d’achat'),
  supplierTax: text('Supplier tax', 'TVA sous-traitant'),
};
