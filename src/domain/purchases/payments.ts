export const paymentKinds = ['expense', 'supplier', 'vendor'] as const;
export type PaymentKind = (typeof paymentKinds)[number];

/** What the command line calls each kind. */
export const paymentNouns = { expense: 'expense', supplier: 'supplier-payment', vendor: 'vendor-payment' } as const;

/** The area of the API whose calls deal with each kind. */
export const paymentAreas = { expense: 'expenses', supplier: 'supplierPayments', vendor: 'vendorPayments' } as const;

/** Other income is kept as an expense below zero, and only its category tells it from a refund. */
export function isOtherIncome(category: { readonly type: 'credit' | 'debit' }): boolean {
  return category.type === 'credit';
}
