import type { Output, Parsed } from '../../../api/index.ts';
import { refused } from '../../../domain/problem.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { caseless, listOptions, listPage, whereGiven } from '../../core/listing.ts';
import { checkUnique, enabledStatus, recordHandlers, stampsOf } from '../../core/records.ts';
import { usesOf } from '../../core/uses.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
import { warnOfAccountCode } from '../account-codes.ts';

type Category = Row<'categories'>;

async function present(_: Context, row: Category): Promise<Output<'categories.get'>> {
  const { reference, name, type, color } = row;
  return {
    ...stampsOf(row),
    reference,
    name,
    type,
    color,
    accountCode: row.account_code,
    status: enabledStatus(row.enabled),
  };
}

async function columns(
  context: Context,
  fields: Partial<Parsed<'categories.create'>>,
  row: Category | undefined,
): Promise<Changes<'categories'>> {
  const { store } = context;
  const { reference, name, type, color } = fields;
  warnOfAccountCode(
    context,
    fields.accountCode,
    row?.account_code,
    (type ?? row?.type) === 'credit' ? /^[147]/ : /^[1246]/,
  );
  await checkUnique(store.from('categories'), ['reference', 'reference'], reference, row);
  if (row && type && type !== row.type && (await usesOf(store, 'categories', row.id)).length > 0) {
    throw refused('in-use', referenceText.categoryTypeFixed({ name: row.name }));
  }
  return { reference, name, type, color, account_code: fields.accountCode, enabled: bit(fields.status) };
}

export const handlers: Handlers<'categories'> = {
  ...recordHandlers({ table: 'categories', columns, present }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'categories',
      query: whereGiven(context.store.from('categories'), { enabled: bit(input.status), type: input.type }),
      sorts: { id: 'id', reference: caseless('reference'), name: 'search', type: 'type', status: 'enabled' },
      order: ['id', 'asc'],
      present,
    }),
  options: ({ store }, { query, type }) =>
    listOptions('categories', whereGiven(store.from('categories'), { enabled: 1, type }).orderBy('id'), query),
};
