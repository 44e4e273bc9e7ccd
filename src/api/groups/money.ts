export const moneyAreas = {
  corrections: () => import('../areas/corrections.ts'),
  creditNotes: () => import('../areas/credit-notes.ts'),
  expenses: async () => ({ endpoints: (await import('../areas/payments.ts')).expenseEndpoints }),
  items: () => import('../areas/items.ts'),
  supplierPayments: async () => ({ endpoints: (await import('../areas/payments.ts')).supplierPaymentEndpoints }),
  transactions: () => import('../areas/transactions.ts'),
  transfers: () => import('../areas/transfers.ts'),
  vendorPayments: async () => ({ endpoints: (await import('../areas/payments.ts')).vendorPaymentEndpoints }),
};
