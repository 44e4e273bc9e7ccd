import { sql } from 'kysely';
import type { Minor } from '../../../domain/money.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import type { Row } from '../../tables.ts';
import { against, columnsAgainst, type Figures, partsAgainst } from './figures.ts';
import { type Findings, readParts } from './findings.ts';

interface Implied {
  readonly account: Minor | undefined;
  readonly home: Minor | undefined;
}

/** A movement stores no rate, so its other amounts follow from it only where two of its currencies are one. */
function implied(amount: Minor, currency: Row<'currencies'>, booked: Minor, bookedIn: Row<'currencies'>): Implied {
  const account = currency.id === bookedIn.id ? amount : undefined;
  if (currency.is_default) return { account, home: amount };
  return { account, home: bookedIn.is_default ? booked : undefined };
}

async function movementFigures(
  context: Context,
  row: Row<'revenues' | 'payments'>,
  sign: 1 | -1,
  transactions: readonly Row<'transactions'>[],
): Promise<Figures> {
  const { date, account_id, category_id, payment_method_id, reference, amount_minor, account_minor, home_minor } = row;
  const currency = await context.store.get('currencies', row.currency_id);
  const { account, home } = implied(amount_minor, currency, account_minor, await accountCurrency(context, account_id));
  const amounts = { amount_minor: sign * account_minor, home_minor: sign * home_minor };
  return [
    ...columnsAgainst(row, { account_minor: account, home_minor: home }),
    ...partsAgainst('transactions', transactions, [
      { date, account_id, category_id, payment_method_id, reference, ...amounts },
    ]),
  ];
}

async function transferFigures(
  context: Context,
  row: Row<'transfers'>,
  transactions: readonly Row<'transactions'>[],
): Promise<Figures> {
  const { date, payment_method_id, from_account_id, to_account_id, amount_minor, to_minor, home_minor } = row;
  const [from, to] = [await accountCurrency(context, from_account_id), await accountCurrency(context, to_account_id)];
  const { account, home } = implied(amount_minor, from, to_minor, to);
  const both = { date, payment_method_id, category_id: null, reference: '' };
  return [
    ...columnsAgainst(row, { to_minor: account, home_minor: home }),
    ...partsAgainst('transactions', transactions, [
      { ...both, account_id: from_account_id, amount_minor: -amount_minor, home_minor: -home_minor },
      { ...both, account_id: to_account_id, amount_minor: to_minor, home_minor },
    ]),
  ];
}

async function accountFigures({ store }: Context, account: Row<'accounts'>): Promise<Figures> {
  const { moved } = await store
    .from('transactions')
    .select(sql<Minor>`coalesce(sum(amount_minor), 0)`.as('moved'))
    .where('account_id', '=', account.id)
    .executeTakeFirstOrThrow();
  return against('balance_minor', account.balance_minor, account.opening_minor + moved);
}

/** Each movement has exactly its own transactions, and each balance is what the transactions add up to. */
export async function checkLedger(context: Context, findings: Findings): Promise<void> {
  await findings.compare('revenues', async (rows) => {
    const booked = await readParts(context, 'transactions', 'revenue_id', rows);
    return (row) => movementFigures(context, row, 1, booked(row.id));
  });
  await findings.compare('payments', async (rows) => {
    const booked = await readParts(context, 'transactions', 'payment_id', rows);
    return (row) => movementFigures(context, row, -1, booked(row.id));
  });
  await findings.compare('transfers', async (rows) => {
    const booked = await readParts(context, 'transactions', 'transfer_id', rows);
    return (row) => transferFigures(context, row, booked(row.id));
  });
  await findings.compare('accounts', () => (row) => accountFigures(context, row));
}
