import type { Output, Parsed } from '../../../api/index.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { caseless, listOptions, listPage, whereGiven } from '../../core/listing.ts';
import { checkUnique, enabledStatus, recordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';

type Method = Row<'payment_methods'>;

async function present(_: Context, row: Method): Promise<Output<'paymentMethods.get'>> {
  return { ...stampsOf(row), name: row.name, iso: row.iso, status: enabledStatus(row.enabled) };
}

async function columns(
  { store }: Context,
  fields: Partial<Parsed<'paymentMethods.create'>>,
  row: Method | undefined,
): Promise<Changes<'payment_methods'>> {
  await checkUnique(store.from('payment_methods'), ['name', 'name'], fields.name, row);
  return { name: fields.name, iso: fields.iso, enabled: bit(fields.status) };
}

export const handlers: Handlers<'paymentMethods'> = {
  ...recordHandlers({ table: 'payment_methods', columns, present }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'payment_methods',
      query: whereGiven(context.store.from('payment_methods'), { enabled: bit(input.status) }),
      sorts: { id: 'id', name: 'search', iso: caseless('iso') },
      order: ['id', 'asc'],
      present,
    }),
  options: ({ store }, { query }) =>
    listOptions('payment_methods', store.from('payment_methods').where('enabled', '=', 1).orderBy('id'), query),
};
