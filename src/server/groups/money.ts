export const moneyHandlers = {
  corrections: () => import('../corrections/handlers.ts'),
  creditNotes: () => import('../credit-notes/handlers.ts'),
  expenses: async () => ({ handlers: (await import('../payments/handlers.ts')).expenseHandlers }),
  items: () => import('../items/handlers.ts'),
  supplierPayments: async () => ({ handlers: (await import('../payments/handlers.ts')).supplierPaymentHandlers }),
  transactions: () => import('../banking/transactions.ts'),
  transfers: () => import('../banking/transfers.ts'),
  vendorPayments: async () => ({ handlers: (await import('../payments/handlers.ts')).vendorPaymentHandlers }),
};
