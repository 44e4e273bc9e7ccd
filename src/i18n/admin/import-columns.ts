import { text } from '../text.ts';

/** The headers of the import templates. People's files depend on them, so they do not follow a form's labels. */
export const importColumnText = {
  discount: text('Discount with tax', 'Remise TTC'),
  dueDate: text('Due date', 'Échéance'),
  exchangeRate: text('Exchange rate', 'Taux de change'),
  invoiceTotal: text('Invoice total', 'Total TTC de la facture'),
  issueDate: text('Invoice date', 'Date de facture'),
  lineName: text('Line', 'Désignation'),
  paidBefore: text('Paid before', 'Déjà réglé'),
  purchasePrice: text('Purchase price', 'Prix d’achat'),
  registration: text('Registration', 'SIREN'),
  salePrice: text('Sale price', 'Prix de vente'),
  service: text('Service', 'Prestation'),
  serviceEnd: text('Service end', 'Fin de prestation'),
  serviceStart: text('Service start', 'Début de prestation'),
  sku: text('SKU', 'Référence'),
  unit: text('Unit', 'Unité'),
  unitPrice: text('Unit price', 'Prix unitaire HT'),
  vatAmount: text('VAT amount', 'Montant de TVA'),
  website: text('Website', 'Site web'),
};
