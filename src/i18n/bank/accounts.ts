import { text } from '../text.ts';

export const bankText = {
  accounts: {
    one: text('Account', 'Compte'),
    many: text('Accounts', 'Comptes'),
    create: text('New account', 'Nouveau compte'),
    edit: text('Edit account', 'Modifier le compte'),
  },
  transfers: {
    one: text('Transfer', 'Virement interne'),
    many: text('Transfers', 'Virements internes'),
    create: text('New transfer', 'Nouveau virement interne'),
    edit: text('Edit transfer', 'Modifier le virement'),
  },
  transactions: {
    one: text('Transaction', 'Mouvement'),
    many: text('Transactions', 'Mouvements'),
    create: text('New transaction', 'Nouveau mouvement'),
    edit: text('Edit transaction', 'Modifier le mouvement'),
  },
  balance: text('Balance', 'Solde'),
  balanceHint: text(
    'The opening balance. Once the account has transactions, it follows them',
    'Le solde d’ouverture. Dès le premier mouvement, il est calculé',
  ),
  bankAddress: text('Bank address', 'Adresse de la banque'),
  bankName: text('Bank', 'Banque'),
  bankPhone: text('Bank phone', 'Tél. de la banque'),
  fromAccount: text('From account', 'Compte débité'),
  label: text('Description', 'Libellé'),
  noTransaction: text(
    'No transaction yet. Revenues, payments, expenses and transfers show here as they are recorded.',
    'Aucun mouvement pour l’instant. Les encaissements, paiements, dépenses et virements saisis s’affichent ici.',
  ),
  numberHint: text('Such as its IBAN', 'Son IBAN, par exemple'),
  source: text('Source', 'Origine'),
  sourceId: text('Source id', 'Id de l’origine'),
  toAccount: text('To account', 'Compte crédité'),
  toAmount: text('Amount received', 'Montant reçu'),
  toAmountHint: text(
    'Only between two currencies. Left empty, it is converted at today’s rates.',
    'Seulement entre deux devises. À défaut, converti au cours du jour.',
  ),
  toCurrency: text('Currency received', 'Devise reçue'),
};
