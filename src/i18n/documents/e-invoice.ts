import { phrase, text } from '../text.ts';

/** What an e-invoice says. */
export const eInvoiceText = {
  discount: text('Discount', 'Remise'),
  adjustment: text('Adjustment', 'Ajustement'),
  onReceipt: text('Payable on receipt.', 'Payable à réception.'),
  deducted: text('To be set against the invoice, or refunded.', 'À déduire de la facture, ou à rembourser.'),
};

export const eInvoiceFieldText = {
  name: text('name', 'nom'),
  address: text('address', 'adresse'),
  postalCode: text('postal code', 'code postal'),
  city: text('city', 'ville'),
  country: text('country', 'pays'),
  knownCountry: phrase(
    'country (“{typed}” is not a known name or code)',
    'pays («\u00a0{typed}\u00a0» n’est pas un nom ou un code connu)',
  ),
  email: text('e-mail address', 'adresse e-mail'),
  siren: text('SIREN', 'SIREN'),
  validSiren: phrase('SIREN (“{typed}” is not one)', 'SIREN («\u00a0{typed}\u00a0» n’en est pas un)'),
  vatNumber: text('VAT number', 'numéro de TVA'),
  validVatNumber: phrase(
    'VAT number (“{typed}” does not start with a country code)',
    'numéro de TVA («\u00a0{typed}\u00a0» ne commence pas par un code de pays)',
  ),
  latePayment: text('late-payment penalties', 'pénalités de retard'),
  recoveryFee: text('recovery fee', 'indemnité de recouvrement'),
  earlyPayment: text('early-payment terms', 'conditions d’escompte'),
};

export const eInvoiceProblemText = {
  draft: phrase(
    '{number} is a draft, and an e-invoice cannot say so. Issue it first, or export it as a plain PDF.',
    '{number} est un brouillon, ce qu’une facture électronique ne peut pas indiquer. Émettez-la d’abord, ou exportez-la en PDF simple.',
  ),
  incomplete: phrase(
    '{number} cannot be made an e-invoice yet.\n{reasons}',
    '{number} ne peut pas encore devenir une facture électronique.\n{reasons}',
  ),
  seller: phrase(
    'Missing for your company: {fields}. Run: comptoir settings set company-info {options}',
    'Il manque pour votre société : {fields}. Lancez : comptoir settings set company-info {options}',
  ),
  buyer: phrase(
    'Missing for the customer {name}: {fields}. Run: comptoir customer update ID {options}',
    'Il manque pour le client {name} : {fields}. Lancez : comptoir customer update ID {options}',
  ),
  terms: phrase(
    'Missing from the terms: {fields}. Run: comptoir settings set invoice {options}',
    'Il manque dans les conditions de règlement : {fields}. Lancez : comptoir settings set invoice {options}',
  ),
  reason: phrase(
    'Missing for the 0% tax of category {category}: its reason. Run: comptoir tax update ID --reason …',
    'Il manque pour le taux de TVA à 0 % de catégorie {category} : son motif. Lancez : comptoir tax update ID --reason …',
  ),
  rateAndCategory: phrase(
    'A tax of category {category} cannot have a rate of {rate}%. Correct the tax, then invoice again.',
    'Un taux de TVA de catégorie {category} ne peut pas valoir {rate} %. Corrigez-le, puis facturez de nouveau.',
  ),
  mixedScope: text(
    'Lines outside the scope of VAT (category O) cannot stand beside other lines. Invoice them separately.',
    'Des lignes hors du champ de la TVA (catégorie O) ne peuvent pas côtoyer d’autres lignes. Facturez-les à part.',
  ),
  unnamedLine: phrase('Line {line} has no name.', 'La ligne {line} n’a pas de désignation.'),
  noLines: text('It has no line.', 'Elle n’a aucune ligne.'),
  currencyCode: phrase(
    '{code} is not an ISO 4217 currency code. Run: comptoir currency update ID --code …',
    '{code} n’est pas un code de devise ISO 4217. Lancez : comptoir currency update ID --code …',
  ),
  currencyPrecision: phrase(
    'Amounts in {code} have more than the two decimals that EN 16931 allows. Export a plain PDF instead.',
    'Les montants en {code} ont plus que les deux décimales admises par la norme EN 16931. Exportez plutôt un PDF simple.',
  ),
};
