import type { Transfer } from '../../../api/areas/bank/transfers.ts';
import type { Parsed } from '../../../api/index.ts';
import { toFixed, toMajor } from '../../../domain/money.ts';
import { invalidField } from '../../../domain/problem.ts';
import { transferRuleText } from '../../../i18n/bank/transfer-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, caseless, listPage } from '../../core/listing.ts';
import { choose, filterId } from '../../core/lookup.ts';
import { optionOf, toOption } from '../../core/record-options.ts';
import { recordHandlers, stampsOf } from '../../core/records.ts';
import { chooseAccount, choosePaymentMethod } from '../../reference/choices.ts';
import { amountIn } from '../../reference/currencies/amounts.ts';
import type { Changes, Row } from '../../tables.ts';
import { bookedAmounts } from '../accounts/booked-amounts.ts';
import { accountCurrency, currencyIdOfAccount } from '../accounts/currency.ts';
import { book } from '../transactions/ledger.ts';

type Stored = Row<'transfers'>;
type Fields = Partial<Parsed<'transfers.create'>>;

async function present(context: Context, row: Stored): Promise<Transfer> {
  const currency = await accountCurrency(context, row.from_account_id);
  const toCurrency = await accountCurrency(context, row.to_account_id);
  return {
    ...stampsOf(row),
    date: row.date,
    fromAccount: await optionOf(context, 'accounts', row.from_account_id),
    toAccount: await optionOf(context, 'accounts', row.to_account_id),
    amount: toMajor(row.amount_minor, currency.decimals),
    currency: toOption('currencies', currency),
    toAmount: toMajor(row.to_minor, toCurrency.decimals),
    toCurrency: toOption('currencies', toCurrency),
    paymentMethod: await optionOf(context, 'payment_methods', row.payment_method_id),
    notes: row.notes,
  };
}

async function columns(context: Context, fields: Fields, row: Stored | undefined): Promise<Changes<'transfers'>> {
  const from = await chooseAccount(context, fields.fromAccount, {
    field: 'fromAccount',
    current: row?.from_account_id,
  });
  const to = await choose(context, 'accounts', fields.toAccount, { field: 'toAccount', current: row?.to_account_id });
  if (from.id === to.id) throw invalidField('toAccount', transferRuleText.sameAccount);

  const currency = await accountCurrency(context, from.id);
  const former = await accountCurrency(context, row?.from_account_id ?? from.id);
  const amountMinor = amountIn(currency, 'amount', fields.amount ?? toFixed(row?.amount_minor ?? 0, former.decimals));
  const booked = await bookedAmounts(context, {
    amountMinor,
    currency,
    account: to,
    stated: ['toAmount', fields.toAmount],
    isSentBack: 'version' in fields && fields.version !== undefined,
    before: row && { ...row, currency_id: former.id, account_id: row.to_account_id, account_minor: row.to_minor },
  });
  if (booked.account_minor === 0) {
    throw invalidField('amount', transferRuleText.arrivesAsNothing(await accountCurrency(context, to.id)));
  }
  const method = await choosePaymentMethod(context, fields.paymentMethod, { current: row?.payment_method_id });
  return {
    from_account_id: from.id,
    to_account_id: to.id,
    payment_method_id: method.id,
    date: fields.date ?? row?.date ?? context.today,
    amount_minor: amountMinor,
    to_minor: booked.account_minor,
    home_minor: booked.home_minor,
    notes: fields.notes,
  };
}

async function bookBothSides(context: Context, row: Stored): Promise<void> {
  const from = await context.store.get('accounts', row.from_account_id);
  const to = await context.store.get('accounts', row.to_account_id);
  const { date, payment_method_id, amount_minor, to_minor, home_minor } = row;
  const both = { date, payment_method_id, category_id: null, description: `${from.name} → ${to.name}` };
  const out = { ...both, account_id: from.id, amount_minor: -amount_minor, home_minor: -home_minor };
  await book(
    context,
    ['transfer_id', row.id],
    [out, { ...both, account_id: to.id, amount_minor: to_minor, home_minor }],
  );
}

const transferRecords = recordHandlers({
  table: 'transfers',
  columns,
  present,
  saved: bookBothSides,
  removing: async (context, row) => void (await book(context, ['transfer_id', row.id], [])),
});

export const handlers: Handlers<'transfers'> = {
  ...transferRecords,
  list: async (context, input) => {
    const all = context.store.from('transfers');
    const id = await filterId(context, 'accounts', input.account, 'account');
    return listPage(context, input, {
      table: 'transfers',
      query: id ? all.where((eb) => eb('from_account_id', '=', id).or('to_account_id', '=', id)) : all,
      sorts: {
        id: 'id',
        date: 'date',
        amount: 'home_minor',
        notes: caseless('notes'),
        fromAccount: byLabel('transfers.from_account_id', 'accounts'),
        toAccount: byLabel('transfers.to_account_id', 'accounts'),
        paymentMethod: byLabel('transfers.payment_method_id', 'payment_methods'),
      },
      order: ['date', 'desc'],
      searches: { from_account_id: 'accounts', to_account_id: 'accounts' },
      ranges: {
        date: 'date',
        amount: { minor: 'amount_minor', currency: currencyIdOfAccount('transfers.from_account_id') },
      },
      present,
    });
  },
};
