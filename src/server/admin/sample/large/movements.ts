import type { Day } from '../../../../domain/calendar.ts';
import { type Minor, prorate, sum } from '../../../../domain/money.ts';
import { sampleText } from '../../../../i18n/admin/sample.ts';
import type { Settles } from '../../../purchases/payments/settles.ts';
import type { NewRow } from '../../../tables.ts';
import type { Stage } from '../stage.ts';

export interface Receipt {
  readonly invoiceId: number;
  readonly number: string;
  readonly customerId: number;
  readonly date: Day;
  readonly amountMinor: Minor;
}

export interface Outlay {
  readonly date: Day;
  readonly amountMinor: Minor;
  readonly vatMinor: Minor;
  readonly notes: string;
  readonly settles?: Settles;
}

/** The ids that set-up gives to the first account, currency and payment method, and to the two first categories. */
const usual = { account_id: 1, payment_method_id: 1 };
export const EURO = 1;
const SALES = 1;
export const COSTS = 2;
const RECEIPTS_PER_EXPENSE = 5;

function amounts(minor: Minor): { currency_id: number; amount_minor: Minor; account_minor: Minor; home_minor: Minor } {
  return { currency_id: EURO, amount_minor: minor, account_minor: minor, home_minor: minor };
}

/** Books a batch of receipts, and what takes some of them away again: the payments of debts, and bare expenses. */
export async function writeMovements(
  stage: Stage,
  receipts: readonly Receipt[],
  debtsPaid: readonly Outlay[],
): Promise<void> {
  const { store } = await stage.contextOn(stage.today);
  const notes = stage.t(sampleText.subcontracting);
  const bare = receipts
    .filter((_, index) => index % RECEIPTS_PER_EXPENSE === 0)
    .map(({ date, amountMinor }) => ({
      date,
      amountMinor: amountMinor * 3,
      vatMinor: prorate(amountMinor, 1, 2),
      notes,
    }));
  const expenses: Outlay[] = [...bare, ...debtsPaid];
  const revenueIds = await store.load(
    'revenues',
    receipts.map(({ invoiceId, customerId, date, amountMinor }) => ({
      ...usual,
      ...amounts(amountMinor),
      date,
      category_id: SALES,
      invoice_id: invoiceId,
      customer_id: customerId,
    })),
  );
  const paymentIds = await store.load(
    'payments',
    expenses.map(({ date, amountMinor, vatMinor, notes, settles }) => ({
      ...usual,
      ...amounts(amountMinor),
      date,
      category_id: COSTS,
      kind: 'expense' as const,
      vat_minor: vatMinor,
      notes,
      ...settles,
    })),
  );

  const transaction = (date: Day, minor: Minor, category_id: number, description: string): NewRow<'transactions'> => ({
    ...usual,
    date,
    amount_minor: minor,
    home_minor: minor,
    category_id,
    description,
  });
  const moneyIn = await Promise.all(
    receipts.map(async ({ date, amountMinor, number, customerId }, index) => {
      const { name } = await store.get('contacts', customerId);
      return { ...transaction(date, amountMinor, SALES, `${number} ${name}`), revenue_id: revenueIds[index] };
    }),
  );
  const moneyOut = expenses.map(({ date, amountMinor, notes }, index) => ({
    ...transaction(date, -amountMinor, COSTS, notes),
    payment_id: paymentIds[index],
  }));
  await store.load('transactions', moneyIn);
  await store.load('transactions', moneyOut);
  const account = await store.get('accounts', usual.account_id);
  await store.derive('accounts', account, {
    balance_minor: account.balance_minor + sum([...moneyIn, ...moneyOut].map(({ amount_minor }) => amount_minor)),
  });
}
