import { createHash } from 'node:crypto';
import { expenseEndpoints } from '../../../api/areas/purchases/payments.ts';
import { parse } from '../../../api/core/validate.ts';
import { type Decimal, decimal, toFixed } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { expenseColumns } from '../../../formats/table/record-columns/expenses.ts';
import type { Context } from '../../core/context.ts';
import { savePayment } from '../../purchases/payments/save.ts';
import { chooseAccount, chooseCategory, chooseCurrency, choosePaymentMethod } from '../../reference/choices.ts';
import type { Job } from './job.ts';
import { Known } from './known.ts';

const DIGEST_CHARACTERS = 32;

interface Identity {
  readonly date: string;
  readonly amount: Decimal;
  readonly account: string | number;
  readonly category: string | number;
  readonly reference?: string | undefined;
  readonly notes?: string | undefined;
}

/** Fingerprints are stored: changing what goes into one would let an edited expense be imported again. */
function fingerprintOf({ date, amount, account, category, reference = '', notes = '' }: Identity): string {
  const words = [reference, notes].map((said) => fold(said).replace(/\s+/g, ' '));
  const identity = [date, decimal(amount), account, category, ...words].join('\n');
  return createHash('sha256').update(identity).digest('hex').slice(0, DIGEST_CHARACTERS);
}

/** Each expense, as it is now and as it was imported. */
async function knownExpenses({ store }: Context): Promise<Known> {
  const stored = await store
    .from('payments')
    .innerJoin('currencies', 'currencies.id', 'payments.currency_id')
    .leftJoin('imported_expenses', 'imported_expenses.payment_id', 'payments.id')
    .select(['payments.id', 'date', 'amount_minor', 'decimals', 'reference', 'notes', 'fingerprint'])
    .select(['account_id as account', 'category_id as category'])
    .where('kind', '=', 'expense')
    .execute();
  const known = new Known();
  for (const { id, amount_minor, decimals, fingerprint, ...marks } of stored) {
    known.add(id, fingerprintOf({ ...marks, amount: toFixed(amount_minor, decimals) }));
    if (fingerprint) known.add(id, fingerprint);
  }
  return known;
}

export async function importExpenses(job: Job<typeof expenseColumns>): Promise<void> {
  const { context, names } = job;
  const known = await knownExpenses(context);
  await job.eachRecord(async (values) => {
    const fields = {
      ...parse(expenseEndpoints.create.input, values),
      date: values.date,
      account:
        (await names.id('accounts', 'account', values.account, { offers: (all) => all })) ??
        (await names.usual('account', () => chooseAccount(context, undefined))),
      category:
        (await names.category('debit', values.category)) ??
        (await names.usual('category', () => chooseCategory(context, 'debit', undefined))),
      paymentMethod: await names.id('payment_methods', 'paymentMethod', values.paymentMethod),
      currency: await names.id('currencies', 'currency', values.currency),
    };
    const fingerprint = fingerprintOf(fields);
    if (known.claim(fingerprint)) return 'known';
    fields.currency ??= await names.usual('currency', () => chooseCurrency(context, undefined));
    fields.paymentMethod ??= await names.usual('paymentMethod', () => choosePaymentMethod(context, undefined));
    const { id } = await savePayment(context, 'expense', fields);
    await context.store.addParts('imported_expenses', [{ payment_id: id, fingerprint }]);
    return 'new';
  });
}
