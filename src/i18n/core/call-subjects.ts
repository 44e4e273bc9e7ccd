import { text } from '../text.ts';

/** One record and many, as they follow a verb in the summary of a call. */
export const recordNames = {
  absences: { one: text('an absence', 'une absence'), many: text('absences', 'les absences') },
  accounts: { one: text('an account', 'un compte'), many: text('accounts', 'les comptes') },
  agreements: { one: text('an agreement', 'un contrat'), many: text('agreements', 'les contrats') },
  apiPermissions: {
    one: text('an API permission', 'un droit de l’API'),
    many: text('API permissions', 'les droits de l’API'),
  },
  categories: { one: text('a category', 'une catégorie'), many: text('categories', 'les catégories') },
  otherIncome: { one: text('an other income', 'une autre recette'), many: text('other income', 'les autres recettes') },
  bills: { one: text('a bill', 'une facture fournisseur'), many: text('bills', 'les factures fournisseurs') },
  paymentRuns: {
    one: text('a payment run', 'une remise de virements'),
    many: text('payment runs', 'les remises de virements'),
  },
  claims: { one: text('an expense claim', 'une note de frais'), many: text('expense claims', 'les notes de frais') },
  companies: { one: text('a company', 'une société'), many: text('companies', 'les sociétés') },
  contacts: { one: text('a contact', 'un contact'), many: text('contacts', 'les contacts') },
  currencies: { one: text('a currency', 'une devise'), many: text('currencies', 'les devises') },
  emailTemplates: {
    one: text('an email template', 'un modèle d’e-mail'),
    many: text('email templates', 'les modèles d’e-mail'),
  },
  holidays: { one: text('a holiday', 'un jour férié'), many: text('holidays', 'les jours fériés') },
  invoices: { one: text('an invoice', 'une facture'), many: text('invoices', 'les factures') },
  plans: { one: text('a planned item', 'une prévision'), many: text('planned items', 'les prévisions') },
  bankRules: { one: text('a bank rule', 'une règle bancaire'), many: text('bank rules', 'les règles bancaires') },
  items: { one: text('an item', 'un article'), many: text('items', 'les articles') },
  languages: { one: text('a language', 'une langue'), many: text('languages', 'les langues') },
  paymentMethods: {
    one: text('a payment method', 'un mode de règlement'),
    many: text('payment methods', 'les modes de règlement'),
  },
  expenses: { one: text('an expense', 'une dépense'), many: text('expenses', 'les dépenses') },
  supplierPayments: {
    one: text('a supplier payment', 'un paiement de sous-traitant'),
    many: text('supplier payments', 'les paiements des sous-traitants'),
  },
  vendorPayments: {
    one: text('a vendor payment', 'un paiement de fournisseur'),
    many: text('vendor payments', 'les paiements des fournisseurs'),
  },
  webPermissions: {
    one: text('a web permission', 'un droit d’écran'),
    many: text('web permissions', 'les droits des écrans'),
  },
  revenues: { one: text('a revenue', 'un encaissement'), many: text('revenues', 'les encaissements') },
  roles: { one: text('a role', 'un rôle'), many: text('roles', 'les rôles') },
  taxes: { one: text('a tax', 'un taux de TVA'), many: text('taxes', 'les taux de TVA') },
  timesheets: { one: text('a timesheet', 'un CRA'), many: text('timesheets', 'les CRA') },
  transfers: { one: text('a transfer', 'un virement interne'), many: text('transfers', 'les virements internes') },
  users: { one: text('a user', 'un utilisateur'), many: text('users', 'les utilisateurs') },
};

/** The same for each group of settings, by its path. */
export const settingsNames = {
  'company-info': text('the company info settings', 'les réglages de la société'),
  localization: text('the localization settings', 'les réglages de formats et d’exercice'),
  invoice: text('the invoice settings', 'les réglages des factures'),
  'credit-note': text('the credit note settings', 'les réglages des avoirs'),
  agreement: text('the agreement settings', 'les réglages des contrats'),
  timesheet: text('the timesheet settings', 'les réglages des CRA'),
  accounts: text('the accounts of the journals', 'les comptes des journaux'),
  claims: text('the expense claim settings', 'les réglages des notes de frais'),
  contacts: text('the rules for contacts', 'les règles des contacts'),
  'contacts/{kind}': text('the contacts settings', 'les réglages des contacts'),
};
