import { counted, phrase, text } from '../text.ts';

export const accountText = {
  customers: text('Customers', 'Clients'),
  suppliers: text('Suppliers', 'Fournisseurs'),
  advances: text('Deposits received', 'Acomptes reçus'),
  staff: text('Claims to repay', 'Frais à rembourser'),
  sales: text('Sales', 'Ventes'),
  rebilled: text('Rebilled costs', 'Frais refacturés'),
  otherIncome: text('Other income', 'Autres recettes'),
  subcontracting: text('Subcontracting', 'Sous-traitance'),
  purchases: text('Other purchases', 'Autres achats'),
  travel: text('Expense claims', 'Notes de frais'),
  vatCollected: text('VAT collected', 'TVA collectée'),
  vatToCollect: text('VAT not received yet', 'TVA à encaisser'),
  vatReverse: text('VAT on reverse charge', 'TVA autoliquidée'),
  vatDeductible: text('VAT deductible', 'TVA déductible'),
  vatToDeduct: text('VAT not paid yet', 'TVA à déduire au paiement'),
  vatOnAssets: text('VAT on fixed assets', 'TVA sur immobilisations'),
  badDebts: text('Lost debts', 'Créances perdues'),
  remainders: text('Remainders given up', 'Écarts de règlement'),
  tradeLoss: text('Exchange loss, trade', 'Perte de change, tiers'),
  tradeGain: text('Exchange gain, trade', 'Gain de change, tiers'),
  bankLoss: text('Exchange loss, bank', 'Perte de change, banque'),
  bankGain: text('Exchange gain, bank', 'Gain de change, banque'),
  transfers: text('Transfers', 'Virements internes'),
  toInvoice: text('Work to invoice', 'Factures à établir'),
  vatToInvoice: text('VAT to invoice', 'TVA sur factures à établir'),
  billsToCome: text('Bills not received', 'Factures non parvenues'),
  vatToCome: text('VAT on bills to come', 'TVA sur factures non parvenues'),
  billedAhead: text('Billed ahead', 'Produits constatés d’avance'),
  opening: text('Opening balance', 'Bilan d’ouverture'),
};

export const returnLineText = {
  A1: text('Sales and services', 'Ventes, prestations de services'),
  A3: text('Services bought from abroad', 'Services achetés hors de France'),
  B2: text('Goods bought in the EU', 'Acquisitions intracommunautaires'),
  B5: text('Corrections', 'Régularisations'),
  E1: text('Exports outside the EU', 'Exportations hors UE'),
  E2: text('Other untaxed sales', 'Autres opérations non imposables'),
  F2: text('Goods sold in the EU', 'Livraisons intracommunautaires'),
  F8: text('Corrections, untaxed', 'Régularisations non taxées'),
  '08': text('At 20%', 'Taux normal, 20 %'),
  '09': text('At 5.5%', 'Taux réduit, 5,5 %'),
  '9B': text('At 10%', 'Taux réduit, 10 %'),
  '10': text('At 8.5%, overseas', 'Outre-mer, 8,5 %'),
  T6: text('At 2.1%', 'Taux de 2,1 %'),
  '14': text('At other rates', 'Autres taux'),
  '15': text('Deducted before, to pay back', 'TVA déduite à reverser'),
  '16': text('Gross VAT', 'Total de la TVA brute'),
  '17': text('Of which on EU goods', 'Dont acquisitions intracommunautaires'),
  '19': text('Fixed assets', 'Immobilisations'),
  '20': text('Other goods and services', 'Autres biens et services'),
  '21': text('Other VAT to deduct', 'Autre TVA à déduire'),
  '22': text('Credit brought forward', 'Report du crédit précédent'),
  '23': text('Deductible VAT', 'Total de la TVA déductible'),
  '25': text('VAT credit', 'Crédit de TVA'),
  '27': text('Credit to carry forward', 'Crédit à reporter'),
  '28': text('VAT to pay', 'TVA nette due'),
};

export const ledgerText = {
  applyDateHint: text('Today, or for money on account an earlier day', 'Aujourd’hui, ou plus tôt pour une avance'),
  vatDue: text('VAT falls due', 'Exigibilité de la TVA'),
  onDebits: text('On debits', 'Sur les débits'),
  vatDueHint: text(
    'For invoices issued from now on. Those on debits say so',
    'Pour les factures à venir. Sur les débits, elles le mentionnent',
  ),
  suppliedOn: text('Declared on', 'Déclarée le'),
  vatRate: text('VAT rate', 'Taux de TVA'),
  openingRate: text('Opening rate', 'Cours d’ouverture'),
  taxHint: text(
    'The VAT that it includes. By default, that of the customer’s sales',
    'La TVA qu’il inclut. À défaut, celle des ventes à ce client',
  ),
  writtenOff: text('Written off', 'En perte'),
  income: {
    one: text('Other income', 'Autre recette'),
    many: text('Other income', 'Autres recettes'),
    create: text('New other income', 'Nouvelle autre recette'),
    edit: text('Edit other income', 'Modifier l’autre recette'),
  },
  incomeHint: text(
    'Money in with no invoice: interest, a loan, a tax refund',
    'Une entrée sans facture : intérêts, emprunt, remboursement d’impôt',
  ),
  bookIncome: text('Book as other income', 'Saisir une autre recette'),
  incomeHelp: text(
    'Book the rest as other income, such as interest',
    'Saisir le reste en autre recette, comme des intérêts',
  ),
  vatReturn: text('VAT return (CA3)', 'Déclaration de TVA (CA3)'),
  vatReturnSummary: text(
    'Prepare the French CA3 for a month, or a quarter such as 2026-Q4',
    'Préparer la CA3 d’un mois, ou d’un trimestre comme 2026-T4',
  ),
  vatReturnNote: text(
    'It files nothing. Round to the euro on the form',
    'Ne déclare rien. Arrondissez à l’euro sur le formulaire',
  ),
  line: text('Line', 'Ligne'),
  lineHelp: text('List the documents of this line', 'Lister les pièces de cette ligne'),
  creditHelp: text(
    'Line 22, where the last return left another credit',
    'La ligne 22, si la dernière déclaration laisse un autre crédit',
  ),
  documents: text('Documents', 'Pièces'),
  document: text('Document', 'Pièce'),
  party: text('Party', 'Tiers'),
  des: text('EU services (DES)', 'Services dans l’UE (DES)'),
  desSummary: text(
    'Services sold in the EU under reverse charge, by customer',
    'Les services vendus dans l’UE en autoliquidation, par client',
  ),
  desNote: text(
    'In the month of the work. It prepares the statement, and files nothing',
    'Au mois de la prestation. Prépare l’état, et ne déclare rien',
  ),
  accruals: text('Accruals', 'Régularisations'),
  accrualsSummary: text(
    'Work not billed, bills not received and periods billed ahead',
    'Factures à établir, factures non parvenues et produits constatés d’avance',
  ),
  accrualsNote: text(
    'Entries for the accountant to post, and to reverse the next day',
    'Écritures à passer par le comptable, et à extourner le lendemain',
  ),
  entries: text('Entries', 'Écritures'),
  entriesHelp: text('Give the entries in place of the list', 'Donner les écritures à la place de la liste'),
  list: text('List', 'Détail'),
  debit: text('Debit', 'Débit'),
  credit: text('Credit', 'Crédit'),
  monthHelp: text('One month, with no opening entry', 'Un seul mois, sans à-nouveaux'),
  monthHint: text(
    'One month, with no opening entry. Empty for the year',
    'Un seul mois, sans à-nouveaux. Vide pour l’exercice',
  ),
  opening: text('Opening entry', 'À-nouveaux'),
  openingHelp: text('Whether a year starts with its opening entry', 'Si l’exercice commence par ses à-nouveaux'),
  documentsHelp: text(
    'Also save the invoices, bills and receipts, named by their entry',
    'Enregistrer aussi les factures et justificatifs, nommés par leur écriture',
  ),
  lockDryRun: text('Only list what is unfinished', 'Lister seulement ce qui reste à faire'),
  lockAnyway: text('Lock the month all the same?', 'Clôturer le mois quand même ?'),
  nothingUnfinished: text('Nothing is unfinished.', 'Il ne reste rien à faire.'),
};

export const ledgerRuleText = {
  notAccountCode: text(
    'must start with the three digits of an account, such as 411000',
    'doit commencer par les trois chiffres d’un compte, comme 411000',
  ),
  impossibleCode: phrase(
    '“{code}” is no French account code, which starts with three digits. The accountant’s software may refuse the journals.',
    '« {code} » n’est pas un numéro de compte, qui commence par trois chiffres. Le logiciel du comptable peut refuser les journaux.',
  ),
  refunded: phrase(
    'A tax refund came on {day}. If it was VAT, line 22 is too high: give the right credit with --credit.',
    'Un remboursement d’impôt est arrivé le {day}. S’il s’agit de TVA, la ligne 22 est trop élevée : indiquez le bon crédit avec --credit.',
  ),
  lockedOnOld: text(
    'Locked months keep the former account. Ask your accountant to move what is left on it.',
    'Les mois clôturés gardent l’ancien compte. Demandez à votre comptable d’en virer le solde.',
  ),
  vatOnDebt: phrase(
    '{name} settles a debt, and usually bears no VAT. Check it.',
    '{name} règle une dette, et ne porte pas de TVA d’ordinaire. Vérifiez-la.',
  ),
  oddCode: phrase(
    'Account {code} is not of the class that this usually takes. Check it.',
    'Le compte {code} n’est pas de la classe habituelle ici. Vérifiez-le.',
  ),
  tooMuchVat: phrase(
    '{vat} of VAT in {amount} is more than the highest rate, {rate}%, gives. Check it.',
    '{vat} de TVA dans {amount} dépasse ce que donne le taux le plus haut, {rate} %. Vérifiez-la.',
  ),
  unmatchedLines: counted(
    [
      '{count} bank line is not matched. Nothing can be booked for it in a locked month.',
      '{count} bank lines are not matched. Nothing can be booked for them in a locked month.',
    ],
    [
      '{count} ligne de relevé n’est pas rapprochée. Rien ne pourra être saisi pour elle dans un mois clôturé.',
      '{count} lignes de relevé ne sont pas rapprochées. Rien ne pourra être saisi pour elles dans un mois clôturé.',
    ],
  ),
  monthOrYear: text('does not go with a year', 'ne va pas avec un exercice'),
  notPeriod: phrase(
    '“{typed}” is no month or quarter, such as 2026-11 or 2026-Q4',
    '« {typed} » n’est ni un mois ni un trimestre, comme 2026-11 ou 2026-T4',
  ),
  noVatNumber: phrase(
    '{name} has no VAT number, which the statement needs.',
    '{name} n’a pas de numéro de TVA, que l’état exige.',
  ),
  monthMissing: phrase(
    'Month {month} is locked, and its entries are not stored.',
    'Le mois {month} est clôturé, et ses écritures ne sont pas conservées.',
  ),
  monthDamaged: phrase(
    'The stored entries of {month} are damaged, or its month is not locked.',
    'Les écritures conservées de {month} sont abîmées, ou ce mois n’est pas clôturé.',
  ),
};

export const spareCategoryText = {
  salaries: text('Net salaries', 'Salaires nets'),
  social: text('Social charges', 'Charges sociales'),
  vat: text('VAT payments', 'Paiements de TVA'),
  fees: text('Bank fees', 'Frais bancaires'),
  rent: text('Rent', 'Loyers'),
  travel: text('Travel', 'Déplacements'),
  equipment: text('Computer equipment', 'Matériel informatique'),
  interest: text('Interest', 'Intérêts'),
  loans: text('Loans', 'Emprunts'),
  refunds: text('VAT refunds', 'Remboursements de TVA'),
};
