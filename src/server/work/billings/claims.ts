import type { SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Month } from '../../../domain/calendar.ts';
import { periodOf } from '../../../domain/calendar.ts';
import type { Minor } from '../../../domain/money.ts';
import { convert } from '../../../domain/money.ts';
import type { Billable } from '../../../domain/sales/billables.ts';
import { claimBillable } from '../../../domain/sales/billables.ts';
import type { Context } from '../../core/context.ts';
import type { Query } from '../../core/store.ts';
import { defaultCurrency, exchangeOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';

type Claim = Row<'claims'>;

/** The claims that are to be rebilled, handed in or approved, and on no invoice. */
export function unbilledClaims({ store }: Context): Query<'claims'> {
  return store
    .from('claims')
    .where('rebill', '=', 1)
    .where('claims.status', '!=', 'draft')
    .where(sql<SqlBool>`not exists (select 1 from billings where billings.claim_id = claims.id)`);
}

/** What a claim cost the firm, in its agreement's currency at today's rate. */
export function claimNetIn(claim: Claim, home: Row<'currencies'>, currency: Row<'currencies'>): Minor {
  const netMinor = claim.amount_minor - claim.vat_minor;
  if (currency.is_default) return netMinor;
  return convert(netMinor, exchangeOf(home), exchangeOf(currency));
}

/** Each takes the tax of the service that names its consultant, or else of one that anyone can book, or of the first. */
export async function billablesOfClaims(
  context: Context,
  agreement: Row<'agreements'>,
  claims: readonly Claim[],
): Promise<Billable[]> {
  const { store } = context;
  if (claims.length === 0) return [];
  const services = await store.parts('services', 'agreement_id', agreement.id);
  const currency = await store.get('currencies', agreement.currency_id);
  const home = await defaultCurrency(context);
  return claims.map((claim) => {
    const [service] = [claim.consultant_id, null]
      .flatMap((id) => services.filter(({ consultant_id }) => consultant_id === id))
      .concat(services);
    return claimBillable(claim, service?.id ?? 0, claimNetIn(claim, home, currency), currency.decimals);
  });
}

/** An agreement's approved claims that are on no invoice: all, or one consultant's up to a month's end. */
export async function claimsToBill(
  context: Context,
  agreement: Row<'agreements'>,
  only?: { readonly consultantId: number; readonly month: Month },
): Promise<Billable[]> {
  const all = unbilledClaims(context).where('agreement_id', '=', agreement.id).where('status', '=', 'approved');
  const wanted = only
    ? all.where('consultant_id', '=', only.consultantId).where('date', '<=', periodOf(only.month).end)
    : all;
  return billablesOfClaims(context, agreement, await wanted.selectAll().orderBy('date').orderBy('id').execute());
}
