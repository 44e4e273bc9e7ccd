import { phrase, text } from '../text.ts';

export const reportText = {
  overview: text('Overview', 'Synthèse'),
  income: text('Income', 'Encaissements'),
  payments: text('Payments', 'Décaissements'),
  profit: text('Profit', 'Résultat'),
  netSales: text('Net sales', 'CA HT facturé'),
  section: text('Section', 'Rubrique'),
  cashNote: text('Cash basis, VAT included.', 'Selon les encaissements et décaissements, TVA comprise.'),
  overviewNote: text(
    'Net sales by invoice date, before VAT. The rest is cash, VAT included.',
    'CA HT à la date de facture. Le reste suit la trésorerie, TVA comprise.',
  ),

  aged: text('Aged balance', 'Balance âgée'),
  agedNote: text('By days past the due date, VAT included.', 'En jours de retard sur l’échéance, TVA comprise.'),
  notDue: text('Not due', 'Non échu'),
  days1To30: text('1–30', '1–30 j'),
  days31To60: text('31–60', '31–60 j'),
  days61To90: text('61–90', '61–90 j'),
  over90: text('Over 90', '+ de 90 j'),
  credits: text('Credits', 'Avances'),
  dueDate: text('Due date', 'Échéance'),

  vat: text('VAT', 'TVA'),
  base: text('Base', 'Base HT'),
  rate: text('Rate', 'Taux'),
  collected: text('VAT collected', 'TVA collectée'),
  deductible: text('Deductible VAT', 'TVA déductible'),
  vatDue: text('VAT due', 'TVA à payer'),
  vatCredit: text('VAT due (a credit)', 'TVA à payer (crédit)'),
  onReceipts: text('On receipts', 'Sur les encaissements'),
  onInvoices: text('On invoices', 'Sur les débits'),
  receiptsNote: text(
    'Receipts and refunds pro rata; invoices that state VAT on debits, by date.',
    'Encaissements au prorata ; à leur date, les factures avec option débits.',
  ),
  invoicesNote: text('Invoices and credit notes, by their date.', 'Factures et avoirs, à leur date.'),
  salesAt: phrase('Sales at {rate}', 'Ventes à {rate}'),

  margin: text('Margin', 'Marge'),
  sales: text('Sales', 'Ventes'),
  cost: text('Cost', 'Coût'),
  marginNote: text(
    'Timesheet days × sale and purchase prices, before VAT.',
    'Jours des CRA × prix de vente et d’achat, hors taxes.',
  ),
  owed: text('Owed', 'Dû'),
  paid: text('Paid', 'Payé'),
  outstanding: text('Left to pay', 'Reste à payer'),
  suppliersNote: text(
    'VAT included. What is left to pay also counts earlier periods.',
    'TVA comprise. Le reste à payer inclut les périodes antérieures.',
  ),

  expenses: text('Expenses', 'Dépenses'),
  supplierPayments: text('Supplier payments', 'Paiements sous-traitants'),
  vendorPayments: text('Vendor payments', 'Paiements fournisseurs'),
  period: phrase('{start} to {end}', 'du {start} au {end}'),
  asOf: phrase('As of {day}', 'Au {day}'),
};
