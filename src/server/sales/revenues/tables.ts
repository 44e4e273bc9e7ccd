import { nounText } from '../../../i18n/core/nouns.ts';
import type { Movement } from '../../bank/transactions/tables.ts';
import { keeps, type Records, unchecked, type Words } from '../../db/columns.ts';

/** A refund is a negative one. */
export const revenues: Records<Movement & { invoice_id: number; customer_id: number; description: Words }> = {
  noun: nounText.revenue,
  plural: nounText.revenues,
  label: ['date', 'reference'],
  searched: ['description'],
  lockedBy: 'date',
  references: {
    account_id: keeps('accounts'),
    category_id: keeps('categories'),
    payment_method_id: keeps('payment_methods'),
    // An issued invoice is never deleted, and keeps the same customer and currency.
    invoice_id: unchecked('invoices'),
    customer_id: unchecked('contacts'),
    currency_id: unchecked('currencies'),
  },
  files: { attachment: 'revenues.get' },
  amountsIn: ['currency_id', 'account_id', 'default'],
};
