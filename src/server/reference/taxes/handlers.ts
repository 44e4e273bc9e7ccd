import type { Output, Parsed } from '../../../api/index.ts';
import { defaultVatCategory } from '../../../domain/documents/totals.ts';
import { invalidField } from '../../../domain/problem.ts';
import { referenceText } from '../../../i18n/reference/rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { listPage, numeric, pickable, whereGiven } from '../../core/listing.ts';
import { checkUnique, enabledStatus, recordHandlers, stampsOf } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import type { Changes, Row } from '../../tables.ts';
import { warnOfAccountCode } from '../account-codes.ts';
import { taxOption } from './choose.ts';

type Tax = Row<'taxes'>;

/** Brings what uses a tax up to date with its rate, category and reason, or refuses the change. */
export type TaxFollower = (context: Context, taxId: number) => Promise<void>;

async function present(_: Context, row: Tax): Promise<Output<'taxes.get'>> {
  const { name, category, reason } = row;
  return {
    ...stampsOf(row),
    name,
    rate: Number(row.rate),
    category,
    reason,
    accountCode: row.account_code,
    status: enabledStatus(row.enabled),
  };
}

async function columns(
  context: Context,
  fields: Partial<Parsed<'taxes.create'>>,
  row: Tax | undefined,
): Promise<Changes<'taxes'>> {
  const { store } = context;
  await checkUnique(store.from('taxes'), ['name', 'name'], fields.name, row);
  const rate = fields.rate ?? row?.rate ?? '0';
  const asked = fields.category === null ? undefined : (fields.category ?? row?.category);
  // The two ordinary categories only tell whether the rate is zero, so they follow it.
  const category = asked === undefined || asked === 'S' || asked === 'Z' ? defaultVatCategory(rate) : asked;
  if (rate !== '0' && !['S', 'L', 'M'].includes(category))
    throw invalidField('category', referenceText.exemptHasNoRate({ category }));
  warnOfAccountCode(context, fields.accountCode, row?.account_code, /^445/);
  return {
    name: fields.name,
    rate,
    category,
    reason: fields.reason,
    account_code: fields.accountCode,
    enabled: bit(fields.status),
  };
}

export function taxHandlers(followers: readonly TaxFollower[]): Handlers<'taxes'> {
  return {
    ...recordHandlers({
      table: 'taxes',
      columns,
      present,
      saved: async (context, row, before) => {
        if (!before || (row.rate === before.rate && row.category === before.category && row.reason === before.reason))
          return;
        for (const follow of followers) await follow(context, row.id);
      },
    }),
    list: (context, input) =>
      listPage(context, input, {
        table: 'taxes',
        query: whereGiven(context.store.from('taxes'), { enabled: bit(input.status) }),
        sorts: { id: 'id', name: 'search', rate: numeric('rate'), status: 'enabled' },
        order: ['id', 'asc'],
        present,
      }),
    options: async ({ store }, { query }) =>
      (await pickable('taxes', store.from('taxes').where('enabled', '=', 1).orderBy('id'), query)).map((tax) =>
        taxOption(tax),
      ),
  };
}
