import type { Decimal } from '../../../domain/money.ts';
import { ledgerText } from '../../../i18n/books/ledger.ts';
import { nounText } from '../../../i18n/core/nouns.ts';
import { creditRecordText } from '../../../i18n/sales/credit-records.ts';
import type { Movement } from '../../bank/transactions/tables.ts';
import type { Defaulted } from '../../db/columns.ts';
import { keeps, type Records, unchecked, type Words } from '../../db/columns.ts';

/** A refund is a negative one. One with no invoice is money on account, or the refund of the sum that it names. */
export const revenues: Records<
  Movement & {
    invoice_id: number | null;
    refund_of_id: number | null;
    customer_id: number;
    description: Words /** The VAT that money on account includes, at the rate that the tax had. */;
    tax_id: number | null;
    vat_rate: Defaulted<Decimal>;
  }
> = {
  noun: nounText.revenue,
  plural: nounText.revenues,
  label: ['date', 'reference'],
  searched: ['description'],
  lockedBy: 'date',
  references: {
    account_id: keeps('accounts'),
    category_id: keeps('categories'),
    payment_method_id: keeps('payment_methods'),
    customer_id: keeps('contacts'),
    currency_id: keeps('currencies'),
    refund_of_id: keeps('revenues'),
    tax_id: keeps('taxes'),
    // An issued invoice is never deleted.
    invoice_id: unchecked('invoices'),
  },
  labels: { refund_of_id: creditRecordText.refundOf, vat_rate: ledgerText.vatRate },
  files: { attachment: 'revenues.get' },
  amountsIn: ['currency_id', 'account_id', 'default'],
};
