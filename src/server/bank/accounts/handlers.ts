import { sql } from 'kysely';
import type { Output, Parsed } from '../../../api/index.ts';
import { addDays } from '../../../domain/calendar.ts';
import { toMajor } from '../../../domain/money.ts';
import { refused } from '../../../domain/problem.ts';
import { startOfDay } from '../../../domain/time-zone.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, caseless, listPage, pickable, whereGiven } from '../../core/listing.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { checkUnique, enabledStatus, keepFilled, recordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { warnOfAccountCode } from '../../reference/account-codes.ts';
import { chooseCurrency } from '../../reference/choices.ts';
import { amountIn } from '../../reference/currencies/amounts.ts';
import type { Changes, Row } from '../../tables.ts';

type Account = Row<'accounts'>;
type Fields = Partial<Parsed<'accounts.create'>>;

async function hasTransactions({ store }: Context, { id }: Account): Promise<boolean> {
  return (
    (await store.from('transactions').select(sql`1`.as('found')).where('account_id', '=', id).limit(1).execute())
      .length > 0
  );
}

/** Their amounts are minor units of the account's currency. */
async function hasStatementLines({ store }: Context, { id }: Account): Promise<boolean> {
  const line = store.from('statement_lines').select('id').where('account_id', '=', id).limit(1);
  return (await line.executeTakeFirst()) !== undefined;
}

async function present(context: Context, row: Account): Promise<Output<'accounts.get'>> {
  const currency = await context.store.get('currencies', row.currency_id);
  return {
    ...stampsOf(row),
    name: row.name,
    number: row.number,
    currency: toOption('currencies', currency),
    balance: toMajor(row.balance_minor, currency.decimals),
    openingBalance: toMajor(row.opening_minor, currency.decimals),
    hasTransactions: await hasTransactions(context, row),
    bankName: row.bank_name,
    bankPhone: row.bank_phone,
    bankAddress: row.bank_address,
    accountCode: row.account_code,
    isdefault: row.is_default,
    status: enabledStatus(row.enabled),
  };
}

async function moneyColumns(context: Context, fields: Fields, row: Account | undefined): Promise<Changes<'accounts'>> {
  const currency = await chooseCurrency(context, fields.currency, { current: row?.currency_id });
  const stored =
    row && String(toMajor(row.balance_minor, (await context.store.get('currencies', row.currency_id)).decimals));
  const balance = amountIn(currency, 'balance', fields.balance ?? stored ?? '0');
  if (row && currency.id === row.currency_id && balance === row.balance_minor) return {};
  if (row && (await hasTransactions(context, row)))
    throw refused('has-transactions', referenceText.balanceFixed({ name: row.name }));
  if (row && currency.id !== row.currency_id && (await hasStatementLines(context, row)))
    throw refused('in-use', referenceText.statementCurrencyFixed({ name: row.name }));
  return {
    currency_id: currency.id,
    opening_minor: balance,
    balance_minor: balance,
    opening_rate: currency.is_default ? null : currency.rate,
  };
}

async function columns(context: Context, fields: Fields, row: Account | undefined): Promise<Changes<'accounts'>> {
  const { store } = context;
  const { name, number, bankName, bankPhone, bankAddress } = fields;
  await checkUnique(store.from('accounts'), ['name', 'name'], name, row);
  if (row) {
    keepFilled({
      number: [row.number, number],
      bankName: [row.bank_name, bankName],
      bankPhone: [row.bank_phone, bankPhone],
      bankAddress: [row.bank_address, bankAddress],
    });
  }
  if (fields.isdefault && !row?.is_default) {
    const former = await store.from('accounts').selectAll().where('is_default', '=', 1).executeTakeFirst();
    if (former) await store.update('accounts', former, { is_default: 0 });
  }
  warnOfAccountCode(context, fields.accountCode, row?.account_code, /^(5|455)/);
  return {
    ...(await moneyColumns(context, fields, row)),
    name,
    number,
    bank_name: bankName,
    bank_phone: bankPhone,
    bank_address: bankAddress,
    account_code: fields.accountCode,
    is_default: bit(fields.isdefault),
    enabled: bit(fields.status),
  };
}

export const handlers: Handlers<'accounts'> = {
  ...recordHandlers({ table: 'accounts', columns, present }),
  list: (context, input) => {
    const { timezone } = context.company;
    let query = whereGiven(context.store.from('accounts'), { enabled: bit(input.status) });
    if (input.dateStart) query = query.where('created', '>=', startOfDay(input.dateStart, timezone));
    if (input.dateEnd) query = query.where('created', '<', startOfDay(addDays(input.dateEnd, 1), timezone));
    return listPage(context, input, {
      table: 'accounts',
      query,
      sorts: {
        id: 'id',
        name: 'search',
        number: 'number',
        balance: 'balance_minor',
        status: 'enabled',
        created: 'created',
        updated: 'updated',
        currency: byLabel('accounts.currency_id', 'currencies'),
        bankName: caseless('bank_name'),
      },
      order: ['id', 'asc'],
      ranges: { amount: { minor: 'balance_minor', currency: 'currency_id' } },
      present,
    });
  },
  options: async (context, { query }) => {
    const enabled = context.store
      .from('accounts')
      .where('enabled', '=', 1)
      .orderBy('is_default', 'desc')
      .orderBy('search');
    const accounts = await pickable('accounts', enabled, query);
    return Promise.all(
      accounts.map(async (row) => ({
        ...toOption('accounts', row),
        currency: await optionOf(context, 'currencies', row.currency_id),
      })),
    );
  },
};
