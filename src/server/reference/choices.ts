import { sql } from 'kysely';
import { nounText } from '../../i18n/core/nouns.ts';
import type { Context } from '../core/context.ts';
import { choose, find, type Lookup, onlyOne } from '../core/lookup.ts';
import type { Query } from '../core/store.ts';
import type { RecordTable, Row } from '../tables.ts';

/** A reference field of a request, and the id that its record holds now, if it is being changed. */
interface Slot {
  readonly field?: string;
  readonly current?: number | null | undefined;
}

type Kind = Row<'contacts'>['kind'];

function enabledOnly<T extends RecordTable>(query: Query<T>): Query<T> {
  return query.where(sql.ref('enabled'), '=', 1);
}

export function contactsOfKind(kind: Kind): Lookup<'contacts'> {
  return { having: { kind }, noun: nounText[kind] };
}

export function chooseContact(
  context: Context,
  kind: Kind,
  key: string | undefined,
  { field = kind, current }: Slot = {},
): Promise<Row<'contacts'>> {
  return choose(context, 'contacts', key, {
    ...contactsOfKind(kind),
    field,
    current,
    // Every user may pick a customer, but not all may see the suppliers.
    offers: kind === 'customer' ? enabledOnly : undefined,
  });
}

/** When left out: `usual`, or the only one of its type, but for those that set-up made spare. */
export function chooseCategory(
  context: Context,
  type: 'credit' | 'debit',
  key: string | undefined,
  { field = 'category', current, usual }: Slot & { readonly usual?: number | null | undefined } = {},
): Promise<Row<'categories'>> {
  return choose(context, 'categories', key, {
    field,
    current: current ?? usual,
    having: { type },
    noun: nounText[type],
    offers: enabledOnly,
    otherwise: () =>
      onlyOne(enabledOnly(context.store.from('categories').where('type', '=', type).where('is_spare', '=', 0))),
  });
}

/** When left out: `usual`, or the default one. */
export function chooseCurrency(
  context: Context,
  key: string | undefined,
  { field = 'currency', current, usual }: Slot & { readonly usual?: number | undefined } = {},
): Promise<Row<'currencies'>> {
  const otherwise = (): Promise<Row<'currencies'> | undefined> =>
    onlyOne(context.store.from('currencies').where('is_default', '=', 1));
  return choose(context, 'currencies', key, { field, current: current ?? usual, otherwise });
}

/** When left out: the default one, or the only one. */
export function chooseAccount(
  context: Context,
  key: string | undefined,
  { field = 'account', current }: Slot = {},
): Promise<Row<'accounts'>> {
  const otherwise = async (): Promise<Row<'accounts'> | undefined> => {
    const enabled = enabledOnly(context.store.from('accounts'));
    return (await onlyOne(enabled.where('is_default', '=', 1))) ?? onlyOne(enabled);
  };
  return choose(context, 'accounts', key, { field, current, offers: enabledOnly, otherwise });
}

/** When left out: the first one. */
export function choosePaymentMethod(
  context: Context,
  key: string | undefined,
  { current }: Slot = {},
): Promise<Row<'payment_methods'>> {
  return choose(context, 'payment_methods', key, {
    field: 'paymentMethod',
    current,
    offers: enabledOnly,
    otherwise: () =>
      enabledOnly(context.store.from('payment_methods')).selectAll().orderBy('id').limit(1).executeTakeFirst(),
  });
}

/** The id of the contact that a list is filtered by, if it is. */
export async function contactFilter(
  context: Context,
  kind: Kind,
  key: string | undefined,
  field: string = kind,
): Promise<number | undefined> {
  return key === undefined ? undefined : (await find(context, 'contacts', key, { ...contactsOfKind(kind), field })).id;
}
