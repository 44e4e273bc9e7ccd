import type { Globals } from '../../../api/areas/people/session.ts';
import type { Context } from '../../core/context.ts';
import { find } from '../../core/lookup.ts';
import type { Row } from '../../tables.ts';
import { defaultCurrency, formatOf } from '../currencies/amounts.ts';
import { currentYear } from './financial-year.ts';

function currencyFormat(currency: Row<'currencies'>): Globals['currency'] {
  return { id: currency.id, rate: Number(currency.rate), ...formatOf(currency) };
}

/** The company's formats and defaults, which every front end reads once. */
export async function globals(context: Context, input: { currencyId?: string | undefined }): Promise<Globals> {
  const { company, store, today } = context;
  const year = currentYear(context);
  const currencies = await store.from('currencies').selectAll().orderBy('id').execute();
  const chosen = input.currencyId
    ? await find(context, 'currencies', input.currencyId, { field: 'currencyId' })
    : (currencies.find((currency) => currency.is_default) ?? (await defaultCurrency(context)));
  return {
    company: company.name,
    logo: company.logo,
    today,
    financial_year_start: year.start,
    financial_year_end: year.end,
    currency: currencyFormat(chosen),
    currencies: currencies.map(currencyFormat),
    dateFormat: company.date_format,
    datetimeFormat: company.datetime_format,
    monthFormat: company.month_format,
    percentPosition: company.percent_position,
    timezone: company.timezone,
    dueDays: company.due_days,
    strictContacts: company.strict_contacts === 1,
    supply: company.supply,
    headings: { item: company.item_name, quantity: company.quantity_name, price: company.price_name },
  };
}
