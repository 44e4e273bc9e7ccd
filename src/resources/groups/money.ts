export const moneyResources = {
  'credit-note': async () => (await import('../credit-notes.ts')).creditNotes,
  expense: async () => (await import('../payments.ts')).expenses,
  'supplier-payment': async () => (await import('../payments.ts')).supplierPayments,
  'vendor-payment': async () => (await import('../payments.ts')).vendorPayments,
  account: async () => (await import('../accounts.ts')).accounts,
  transfer: async () => (await import('../transfers.ts')).transfers,
  transaction: async () => (await import('../transactions.ts')).transactions,
  item: async () => (await import('../items.ts')).items,
  category: async () => (await import('../categories.ts')).categories,
  currency: async () => (await import('../currencies.ts')).currencies,
  tax: async () => (await import('../taxes.ts')).taxes,
  'payment-method': async () => (await import('../payment-methods.ts')).paymentMethods,
};
