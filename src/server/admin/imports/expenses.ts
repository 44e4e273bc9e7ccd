import { hash } from 'node:crypto';
import * as z from 'zod/mini';
import { expenseEndpoints } from '../../../api/areas/purchases/payments.ts';
import { parse } from '../../../api/core/validate.ts';
import { type Decimal, decimal, toFixed } from '../../../domain/money.ts';
import { fold } from '../../../domain/plain-text.ts';
import type { Reading } from '../../../formats/table/columns.ts';
import { importRuleText } from '../../../i18n/admin/import-rules.ts';
import { warnIfFuture } from '../../bank/transactions/ledger.ts';
import type { Context } from '../../core/context.ts';
import { addPayments, paymentColumns } from '../../purchases/payments/save.ts';
import { chooseAccount, chooseCategory, choosePaymentMethod } from '../../reference/choices.ts';
import type { NewRow } from '../../tables.ts';
import { type ExpensesJob, type ExpenseValues, expenseFigures, isUnpaid } from './expense-figures.ts';
import { Known } from './known.ts';

const DIGEST_CHARACTERS = 32;

/** Those of the form's fields that name no other record. */
const typedFields = z.pick(expenseEndpoints.create.input, {
  date: true,
  amount: true,
  vat: true,
  accountAmount: true,
  reference: true,
  notes: true,
});

interface Prepared {
  readonly columns: NewRow<'payments'>;
  readonly fingerprint: string;
}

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
  return hash('sha256', identity).slice(0, DIGEST_CHARACTERS);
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

export async function importExpenses(job: ExpensesJob, { spending }: Reading): Promise<void> {
  const { context, names } = job;
  const known = await knownExpenses(context);
  const figuresOf = await expenseFigures(job, spending);
  let unpaid = 0;

  async function prepare(values: ExpenseValues): Promise<Prepared | 'known' | 'left-out'> {
    if (isUnpaid(job, values)) {
      unpaid += 1;
      return 'left-out';
    }
    const currency = await names.currency(values.currency);
    const { amount, vat, accountAmount } = figuresOf(
      values,
      (await context.store.get('currencies', Number(currency))).decimals,
    );
    const { date, reference = '', notes = '' } = values;
    const typed = parse(typedFields, { date, amount, vat, accountAmount, reference, notes });
    const fields = Object.assign(typed, {
      date,
      currency,
      account:
        (await names.id('accounts', 'account', values.account, { offers: (all) => all })) ??
        (await names.usual('account', () => chooseAccount(context, undefined))),
      category:
        (await names.category('debit', values.category)) ??
        (await names.usual('category', () => chooseCategory(context, 'debit', undefined))),
      paymentMethod: await names.id('payment_methods', 'paymentMethod', values.paymentMethod),
    });
    const fingerprint = fingerprintOf(fields);
    if (known.claim(fingerprint)) return 'known';
    fields.paymentMethod ??= await names.usual('paymentMethod', () => choosePaymentMethod(context, undefined));
    const columns = await paymentColumns(context, 'expense', fields);
    context.store.checkNew('payments', columns);
    warnIfFuture(context, columns.date);
    return { columns, fingerprint };
  }

  await job.eachInBatches(prepare, async (batch) => {
    const ids = await addPayments(
      context,
      batch.map(({ columns }) => columns),
    );
    const marks = ids.map((id, index) => ({ payment_id: id, fingerprint: batch[index]?.fingerprint ?? '' }));
    await context.store.addParts('imported_expenses', marks);
  });
  if (unpaid > 0) context.notify('not-paid', importRuleText.notPaid({ count: unpaid }));
}
