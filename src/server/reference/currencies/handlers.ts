import type { Output, Parsed } from '../../../api/index.ts';
import { limits } from '../../../domain/limits.ts';
import { decimal, exact } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { recordText } from '../../../i18n/core/records.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import { joined } from '../../../i18n/text.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { caseless, listOptions, listPage, numeric, whereGiven } from '../../core/listing.ts';
import { checkUnique, enabledStatus, recordHandlers, stampsOf } from '../../core/records.ts';
import { usesOf } from '../../core/uses.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
import { formatOf } from './amounts.ts';
import { holdsAmounts, isAnythingBooked } from './in-use.ts';

type Currency = Row<'currencies'>;
type Fields = Partial<Parsed<'currencies.create'>>;

async function present(_: Context, row: Currency): Promise<Output<'currencies.get'>> {
  return {
    ...stampsOf(row),
    ...formatOf(row),
    name: row.name,
    rate: Number(row.rate),
    isdefault: row.is_default,
    status: enabledStatus(row.enabled),
  };
}

/** Steps the present default down, and restates every rate against a currency whose own rate is `rate`. */
async function replaceDefault(context: Context, rate: string): Promise<void> {
  const { store } = context;
  if (await isAnythingBooked(context)) throw refused('default-currency-in-use', referenceText.defaultCurrencyInUse);
  for (const currency of await store.from('currencies').selectAll().execute()) {
    const restated = exact(currency.rate).div(rate).round(limits.decimals);
    await store.update('currencies', currency, {
      is_default: 0,
      rate: decimal(restated.gt(0) ? restated : `1e-${limits.decimals}`),
    });
  }
}

export async function makeDefault(context: Context, currency: Currency): Promise<void> {
  if (currency.is_default) return;
  await replaceDefault(context, currency.rate);
  await context.store.update('currencies', await context.store.get('currencies', currency.id), {
    is_default: 1,
    rate: '1',
    enabled: 1,
  });
}

function checkStaysDefault(fields: Fields): void {
  if (fields.isdefault === false) throw invalidField('isdefault', referenceText.needsDefault);
  if (fields.status === false) throw invalidField('status', referenceText.defaultStaysEnabled);
  if (fields.rate !== undefined && fields.rate !== '1') throw invalidField('rate', referenceText.defaultRate);
}

async function columns(context: Context, fields: Fields, row: Currency | undefined): Promise<Changes<'currencies'>> {
  const code = fields.code?.toUpperCase();
  await checkUnique(context.store.from('currencies'), ['code', 'code'], code, row);
  if ((fields.decimalMark ?? row?.decimal_mark) === (fields.thousandSeparator ?? row?.thousand_separator)) {
    throw invalidField('thousandSeparator', referenceText.sameSeparators);
  }
  const isRedefined = row && ((fields.precision ?? row.decimals) !== row.decimals || (code ?? row.code) !== row.code);
  if (isRedefined && ((await holdsAmounts(context, row.id)) || (row.is_default && (await isAnythingBooked(context))))) {
    throw refused('currency-in-use', referenceText.currencyFixed({ code: row.code }));
  }
  if (row?.is_default) checkStaysDefault(fields);
  const becomesDefault = fields.isdefault === true && !row?.is_default;
  if (becomesDefault) await replaceDefault(context, fields.rate ?? row?.rate ?? '1');
  return {
    name: fields.name,
    code,
    rate: fields.rate,
    decimals: fields.precision,
    symbol: fields.symbol,
    symbol_position: fields.symbolPosition,
    decimal_mark: fields.decimalMark,
    thousand_separator: fields.thousandSeparator,
    enabled: bit(fields.status),
    ...(becomesDefault && { is_default: 1, rate: '1', enabled: 1 }),
  };
}

export const handlers: Handlers<'currencies'> = {
  ...recordHandlers({
    table: 'currencies',
    columns,
    present,
    removing: async (context, row) => {
      if (!row.is_default) return;
      const users = await usesOf(context.store, 'currencies', row.id);
      // Unlike another currency in use, it cannot be disabled either.
      const reason =
        users.length > 0
          ? recordText.inUse({ name: row.code, users: joined(users) })
          : referenceText.deleteDefault({ name: row.code });
      throw refused('in-use', reason);
    },
  }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'currencies',
      query: whereGiven(context.store.from('currencies'), { enabled: bit(input.status) }),
      sorts: { id: 'id', name: caseless('name'), code: 'code', rate: numeric('rate'), status: 'enabled' },
      order: ['id', 'asc'],
      present,
    }),
  options: ({ store }, { query }) =>
    listOptions(
      'currencies',
      store.from('currencies').where('enabled', '=', 1).orderBy('is_default', 'desc').orderBy('code'),
      query,
    ),
};
