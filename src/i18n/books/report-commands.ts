import { text } from '../text.ts';

export const reportCommandText = {
  overview: text(
    'Net sales, income, payments and profit by month',
    'CA HT, encaissements, décaissements et résultat par mois',
  ),
  income: text('Money received, by category and month', 'Les encaissements, par catégorie et par mois'),
  payment: text('Money paid out, by category and month', 'Les décaissements, par catégorie et par mois'),
  profit: text('Income less payments, by month', 'Les encaissements moins les décaissements, par mois'),
  aged: text('What each customer owes, by days overdue', 'Ce que doit chaque client, par ancienneté du retard'),
  vat: text('VAT collected by rate, less deductible VAT', 'La TVA collectée par taux, moins la TVA déductible'),
  margin: text(
    'The margin on days worked, and what suppliers are owed',
    'La marge sur les jours et le dû aux sous-traitants',
  ),

  yearHelp: text(
    'A calendar year. With no dates, the current financial year',
    'Une année civile. Sans dates, l’exercice en cours',
  ),
  asOfHelp: text('The day of the balance. By default, today', 'Le jour de la balance. Par défaut, aujourd’hui'),
  customerHelp: text('List this customer’s invoices', 'Détailler les factures de ce client'),
  basisHelp: text('In place of the setting vat_basis', 'À la place du réglage vat_basis'),
  byHelp: text('What each row is. By default, an agreement', 'Ce que représente une ligne. Par défaut, un contrat'),
  currencyHelp: text(
    'Show amounts in this currency, at its current rate',
    'Afficher dans cette devise, au cours du jour',
  ),
};
