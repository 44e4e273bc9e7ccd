import type { Day } from '../../../../domain/calendar.ts';
import { type Minor, prorate, sum } from '../../../../domain/money.ts';
import { sampleText } from '../../../../i18n/admin/sample.ts';
import type { NewRow } from '../../../tables.ts';
import type { Stage } from '../stage.ts';

export interface Receipt {
  readonly invoiceId: number;
  readonly number: string;
  readonly customerId: number;
  readonly date: Day;
  readonly amountMinor: Minor;
}

/** The ids that set-up gives to the first account, currency and payment method, and to the two first categories. */
const usual = { account_id: 1, payment_method_id: 1 };
const EURO = 1;
const SALES = 1;
const COSTS = 2;
const RECEIPTS_PER_EXPENSE = 5;

function amounts(minor: Minor): { currency_id: number; amount_minor: Minor; account_minor: Minor; home_minor: Minor } {
  return { currency_id: EURO, amount_minor: minor, account_minor: minor, home_minor: minor };
}

/** Books a batch of receipts, and expenses that take some of them away again. */
export async function writeMovements(stage: Stage, receipts: readonly Receipt[]): Promise<void> {
  const { store } = await stage.contextOn(stage.today);
  const notes = stage.t(sampleText.subcontracting);
  const expenses = receipts
    .filter((_, index) => index % RECEIPTS_PER_EXPENSE === 0)
    .map(({ date, amountMinor }) => ({ date, amountMinor: amountMinor * 3 }));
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
    expenses.map(({ date, amountMinor }) => ({
      ...usual,
      ...amounts(amountMinor),
      date,
      category_id: COSTS,
      kind: 'expense' as const,
      vat_minor: prorate(amountMinor, 1, 6),
      notes,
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
  const moneyOut = expenses.map(({ date, amountMinor }, index) => ({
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
