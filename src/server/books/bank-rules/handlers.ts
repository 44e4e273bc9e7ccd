import type { BankRule } from '../../../api/areas/books/bank-rules.ts';
import type { Parsed } from '../../../api/index.ts';
import { ruleLimits, ruleWords } from '../../../domain/books/bank-rules.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { bankRuleText } from '../../../i18n/books/bank-rules.ts';
import type { Context } from '../../core/context.ts';
import type { Handlers } from '../../core/handler.ts';
import { byLabel, listPage, whereGiven } from '../../core/listing.ts';
import { optionOf, optionOrNull } from '../../core/record-options.ts';
import { enabledStatus, recordHandlers, stampsOf, taken } from '../../core/records.ts';
import { bit } from '../../db/columns.ts';
import { chooseAccount, chooseCategory } from '../../reference/choices.ts';
import { chooseTax, taxOption, taxOrNull } from '../../reference/taxes/choose.ts';
import type { Changes, Row } from '../../tables.ts';

type Stored = Row<'bank_rules'>;
type Fields = Partial<Parsed<'bankRules.create'>>;

async function present(context: Context, row: Stored): Promise<BankRule> {
  const tax = await taxOrNull(context, row.tax_id);
  return {
    ...stampsOf(row),
    contains: row.words,
    category: await optionOf(context, 'categories', row.category_id),
    tax: tax && taxOption(tax),
    account: await optionOrNull(context, 'accounts', row.account_id),
    status: enabledStatus(row.enabled),
  };
}

async function columns(context: Context, fields: Fields, row: Stored | undefined): Promise<Changes<'bank_rules'>> {
  const { contains: words = row?.words ?? '', account, tax } = fields;
  if (ruleWords(words).replaceAll(' ', '').length < ruleLimits.shortest)
    throw invalidField('contains', bankRuleText.tooShort({ min: ruleLimits.shortest }));
  const chosen = typeof account === 'string' && (await chooseAccount(context, account, { current: row?.account_id }));
  const account_id = account === undefined ? (row?.account_id ?? null) : chosen ? chosen.id : null;
  const others = (await context.store.rows('bank_rules', {})).filter(({ id }) => id !== row?.id);
  if (others.length >= ruleLimits.most) throw refused('too-many', bankRuleText.tooMany({ max: ruleLimits.most }));
  if (others.some((other) => other.account_id === account_id && ruleWords(other.words) === ruleWords(words)))
    throw taken('contains', words);
  return {
    words,
    account_id,
    category_id: (await chooseCategory(context, 'debit', fields.category, { current: row?.category_id })).id,
    tax_id: typeof tax === 'string' ? (await chooseTax(context, tax, 'tax', [row?.tax_id ?? null])).id : tax,
    enabled: bit(fields.status),
  };
}

export const handlers: Handlers<'bankRules'> = {
  ...recordHandlers({ table: 'bank_rules', columns, present }),
  list: (context, input) =>
    listPage(context, input, {
      table: 'bank_rules',
      query: whereGiven(context.store.from('bank_rules'), { enabled: bit(input.status) }),
      sorts: {
        id: 'id',
        contains: 'search',
        category: byLabel('bank_rules.category_id', 'categories'),
        status: 'enabled',
      },
      order: ['search', 'asc'],
      present,
    }),
};
