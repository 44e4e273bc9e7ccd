import { text } from '../text.ts';

export const referenceDataText = {
  accountCode: text('Ledger account', 'Compte comptable'),
  accountCodeHint: text('For the journal export; may stay empty', 'Pour l’export du journal ; facultatif'),
  isDefault: text('Default', 'Par défaut'),

  categories: {
    one: text('Category', 'Catégorie'),
    many: text('Categories', 'Catégories'),
    create: text('New category', 'Nouvelle catégorie'),
    edit: text('Edit category', 'Modifier la catégorie'),
  },
  color: text('Colour', 'Couleur'),
  credit: text('Credit (income)', 'Crédit (encaissements)'),
  debit: text('Debit (spending)', 'Débit (dépenses)'),

  currencies: {
    one: text('Currency', 'Devise'),
    many: text('Currencies', 'Devises'),
    create: text('New currency', 'Nouvelle devise'),
    edit: text('Edit currency', 'Modifier la devise'),
  },
  apostrophe: text('Apostrophe', 'Apostrophe'),
  code: text('Code', 'Code'),
  comma: text('Comma', 'Virgule'),
  decimalMark: text('Decimal mark', 'Séparateur décimal'),
  example: text('Example', 'Exemple'),
  exchangeRate: text('Rate', 'Cours'),
  exchangeRateHint: text(
    'How many of it one unit of the default currency buys',
    'La valeur, dans cette devise, d’une unité de la devise par défaut',
  ),
  left: text('Left', 'À gauche'),
  point: text('Point', 'Point'),
  precision: text('Precision', 'Décimales'),
  right: text('Right', 'À droite'),
  space: text('Space', 'Espace'),
  symbol: text('Symbol', 'Symbole'),
  symbolPosition: text('Symbol position', 'Place du symbole'),
  thousandSeparator: text('Thousand separator', 'Séparateur de milliers'),

  taxes: {
    one: text('Tax', 'Taux de TVA'),
    many: text('Taxes', 'Taux de TVA'),
    create: text('New tax', 'Nouveau taux de TVA'),
    edit: text('Edit tax', 'Modifier le taux de TVA'),
  },
  exemptionReason: text('Exemption reason', 'Motif d’exonération'),
  exemptionReasonHint: text(
    'Why no VAT is charged, as invoices must state it',
    'La mention que les factures doivent porter',
  ),
  taxRate: text('Rate', 'Taux'),
  vatCategory: text('VAT category', 'Catégorie de TVA'),
  vatCategoryHint: text('Left empty: S, or Z at 0%', 'À défaut : S, ou Z à 0 %'),
  vatCategories: {
    S: text('S · Standard', 'S · Taxable'),
    Z: text('Z · Zero rated', 'Z · Taux zéro'),
    E: text('E · Exempt', 'E · Exonéré'),
    AE: text('AE · Reverse charge', 'AE · Autoliquidation'),
    K: text('K · Intra-EU supply', 'K · Livraison intracommunautaire'),
    G: text('G · Export outside the EU', 'G · Exportation hors UE'),
    O: text('O · Outside the scope of VAT', 'O · Hors champ de la TVA'),
    L: text('L · Canary Islands', 'L · Îles Canaries'),
    M: text('M · Ceuta and Melilla', 'M · Ceuta et Melilla'),
  },

  paymentMethods: {
    one: text('Payment method', 'Mode de règlement'),
    many: text('Payment methods', 'Modes de règlement'),
    create: text('Create new method', 'Nouveau mode de règlement'),
    edit: text('Edit payment method', 'Modifier le mode de règlement'),
  },
  iso: text('Iso', 'Code ISO'),

  items: {
    one: text('Item', 'Article'),
    many: text('Items', 'Articles'),
    create: text('New item', 'Nouvel article'),
    edit: text('Edit item', 'Modifier l’article'),
  },
  itemQuantityHint: text('What an invoice line starts with', 'Celle proposée sur une ligne de facture'),
  purchasePrice: text('Purchase price', 'Prix d’achat'),
  salePrice: text('Sale price', 'Prix de vente'),
  sku: text('SKU', 'Référence'),
};
