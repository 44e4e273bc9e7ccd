import type { Proposal } from '../../../api/areas/books/reconciliation.ts';
import { ruleFinder } from '../../../domain/books/bank-rules.ts';
import { type Minor, toMajor } from '../../../domain/money.ts';
import { vatLike, vatWithin } from '../../../domain/purchases/included-vat.ts';
import { isOtherIncome } from '../../../domain/purchases/payments.ts';
import { reconciliationRuleText as words } from '../../../i18n/books/reconciliation-rules.ts';
import { joined, type Text } from '../../../i18n/text.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import { showAmount } from '../../reference/currencies/amounts.ts';
import { taxOrNull } from '../../reference/taxes/choose.ts';
import type { Row } from '../../tables.ts';
import { lastFeeCategory, lastPayment } from './last-booked.ts';
import type { Line } from './links.ts';

type Rule = Row<'bank_rules'>;

/** What is left of a debit, as an expense and the fee that the bank took with it. */
export interface Debit {
  readonly line: Line;
  readonly grossMinor: Minor;
  readonly feeMinor: Minor;
}

export function debitOf(line: Line, openMinor: Minor): Debit {
  const feeMinor = openMinor === line.amount_minor && line.fee_minor < -openMinor ? line.fee_minor : 0;
  return { line, feeMinor, grossMinor: -openMinor - feeMinor };
}

/** Answers the rules that fit a line. One whose category was disabled fits none. */
export async function loadRules({ store }: Context): Promise<(line: Line) => Rule[]> {
  const enabled = store.from('categories').select('id').where('enabled', '=', 1);
  const rules = store.from('bank_rules').selectAll().where('enabled', '=', 1).where('category_id', 'in', enabled);
  const fitting = ruleFinder(await rules.orderBy('id').execute());
  return ({ account_id, label, counterparty }) => fitting(account_id, `${label} ${counterparty}`);
}

async function proposalFor(
  context: Context,
  { line, feeMinor }: Debit,
  category: Row<'categories'> | undefined,
  vatMinor: Minor,
  reason: Text,
): Promise<Proposal> {
  const currency = await accountCurrency(context, line.account_id);
  const parts = [
    category ? words.expenseIn({ category: category.name }) : words.newExpense,
    ...(vatMinor > 0 ? [words.withVat({ vat: showAmount(vatMinor, currency) })] : []),
    ...(feeMinor > 0 ? [words.andFee({ fee: showAmount(feeMinor, currency) })] : []),
  ];
  const feeCategory = feeMinor > 0 ? await lastFeeCategory(context) : undefined;
  return {
    kind: 'expense',
    summary: context.t(joined(parts)),
    reason: context.t(reason),
    match: {
      expense: true,
      ...(category && { category: category.id }),
      ...(vatMinor > 0 && { vat: toMajor(vatMinor, currency.decimals) }),
      ...(feeMinor > 0 && { fee: toMajor(feeMinor, currency.decimals) }),
      ...(feeCategory && { feeCategory }),
    },
  };
}

export async function ruleProposal(context: Context, debit: Debit, rule: Rule): Promise<Proposal> {
  const category = await context.store.get('categories', rule.category_id);
  const vatMinor = vatWithin(debit.grossMinor, (await taxOrNull(context, rule.tax_id))?.rate ?? '0');
  return proposalFor(context, debit, category, vatMinor, words.byRule({ words: rule.words }));
}

/** In the category and at the VAT rate of the payee's last payment. */
export async function usualProposal(context: Context, debit: Debit): Promise<Proposal> {
  const { store } = context;
  const last = await lastPayment(context, debit.line);
  const category = last && (await store.get('categories', last.category_id));
  if (!last || !category?.enabled || isOtherIncome(category))
    return proposalFor(context, debit, undefined, 0, words.unknownPayee);
  const rates = last.vat_minor === 0 ? [] : (await store.rows('taxes', {})).map(({ rate }) => rate);
  const vatMinor = vatLike({ grossMinor: last.amount_minor, vatMinor: last.vat_minor }, debit.grossMinor, rates);
  return proposalFor(context, debit, category, vatMinor, vatMinor > 0 ? words.lastCategoryAndVat : words.lastCategory);
}
