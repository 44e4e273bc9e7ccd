import { text } from '../text.ts';

export const paymentText = {
  expenses: {
    one: text('Expense', 'Dépense'),
    many: text('Expenses', 'Dépenses'),
    create: text('New expense', 'Nouvelle dépense'),
    edit: text('Edit expense', 'Modifier la dépense'),
  },
  supplierPayments: {
    one: text('Supplier payment', 'Paiement de sous-traitant'),
    many: text('Supplier payments', 'Paiements des sous-traitants'),
    create: text('New supplier payment', 'Nouveau paiement de sous-traitant'),
    edit: text('Edit supplier payment', 'Modifier le paiement'),
  },
  vendorPayments: {
    one: text('Vendor payment', 'Paiement de fournisseur'),
    many: text('Vendor payments', 'Paiements des fournisseurs'),
    create: text('New vendor payment', 'Nouveau paiement de fournisseur'),
    edit: text('Edit vendor payment', 'Modifier le paiement'),
  },
  amountHint: text('VAT included; negative for money that came back', 'TTC ; négatif pour un remboursement reçu'),
  file: text('File', 'Pièce'),
  vat: text('Of which VAT', 'Dont TVA'),
  vatHint: text('The deductible VAT that the amount includes', 'La TVA déductible comprise dans le montant'),
};
