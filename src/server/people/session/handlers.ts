import type { Globals } from '../../../api/areas/people/session.ts';
import { screenPermissions } from '../../../api/permissions.ts';
import { financialYear } from '../../../domain/calendar.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { find } from '../../core/lookup.ts';
import { defaultCurrency, formatOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { presentMe } from './me.ts';

/** Loaded on demand: most commands ask only for the formats. */
const signingIn = (): Promise<typeof import('./sign-in.ts')> => import('./sign-in.ts');
const changingProfile = (): Promise<typeof import('./profile.ts')> => import('./profile.ts');

function currencyFormat(currency: Row<'currencies'>): Globals['currency'] {
  return { id: currency.id, rate: Number(currency.rate), ...formatOf(currency) };
}

async function globals(context: Context, input: { currencyId?: string | undefined }): Promise<Globals> {
  const { company, store, today } = context;
  const year = financialYear({ start: company.year_start, end: company.year_end }, today);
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
    supply: company.supply,
  };
}

async function permissions({ store, user, isSuperadmin }: Context): Promise<string[]> {
  if (isSuperadmin) {
    const stored = await store.from('permissions').select('route').orderBy('id').execute();
    return [...new Set([...screenPermissions.map(([route]) => route), ...stored.map(({ route }) => route)])];
  }
  if (user.role_enabled === 0) return [];
  const granted = await store
    .from('role_permissions')
    .innerJoin('permissions', 'permissions.id', 'role_permissions.permission_id')
    .select('permissions.route')
    .where('role_id', '=', user.role_id)
    .where('permissions.enabled', '=', 1)
    .orderBy('permissions.id')
    .execute();
  const reserved = screenPermissions.filter(([, , access]) => access === 'superadmin').map(([route]) => route);
  return granted.map(({ route }) => route).filter((route) => !reserved.includes(route));
}

export const handlers: Handlers<'session'> = {
  login: { staged: async (steps, input) => (await signingIn()).signIn(steps, input) },
  refresh: {
    staged: ({ anonymously, call }) =>
      anonymously('write', async (transaction) => (await signingIn()).renew(transaction, call.token)),
  },
  logout: {
    staged: ({ anonymously, call }) =>
      anonymously('write', async (transaction) => (await signingIn()).signOut(transaction, call.token)),
  },
  me: (context) => presentMe(context, context.user),
  updateMe: { staged: async (steps, input) => (await changingProfile()).updateMe(steps, input) },
  updatePreferences: async (context, { language, version, ...preferences }) =>
    (await changingProfile()).saveProfile(context, { language, version, preferences }),
  permissions,
  refusedCalls: async (context) => (await import('./refused-calls.ts')).refusedCalls(context),
  globals,
};
