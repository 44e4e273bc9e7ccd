import { type Minor, toFixed } from '../../../domain/money.ts';
import { invalidField, refused } from '../../../domain/problem.ts';
import { creditRuleText } from '../../../i18n/sales/credit.ts';
import { accountCurrency } from '../../bank/accounts/currency.ts';
import type { Context } from '../../core/context.ts';
import { demandPermission } from '../../core/staging.ts';
import { saveOnAccount } from '../../sales/credit/on-account.ts';
import type { Row } from '../../tables.ts';
import type { Line } from './links.ts';

interface Asked {
  readonly onAccount?: boolean | undefined;
  readonly customer?: string | undefined;
  readonly expense?: boolean | undefined;
  readonly fee?: string | undefined;
  readonly category?: string | undefined;
}

export function checkOnAccount({ onAccount, customer, expense }: Asked): void {
  if (onAccount && expense) throw invalidField('onAccount', creditRuleText.notWithExpense);
  if (!onAccount && customer !== undefined) throw invalidField('customer', creditRuleText.needsOnAccount);
}

/** Books the rest of a line to the credit of a customer: by default, the one whose invoices the line pays. */
export async function bookOnAccount(
  context: Context,
  line: Line,
  restMinor: Minor,
  { customer, category, fee }: Asked,
  paid: readonly Row<'invoices'>[],
): Promise<Row<'revenues'>> {
  if (restMinor <= 0) throw refused('not-balanced', creditRuleText.nothingLeftOfLine);
  await demandPermission(context, 'revenues.create');
  const currency = await accountCurrency(context, line.account_id);
  const [payer, another] = new Set(paid.map(({ customer_id }) => String(customer_id)));
  return saveOnAccount(context, {
    customer: customer ?? (another ? undefined : payer),
    date: line.date,
    amount: toFixed(restMinor, currency.decimals),
    currency: String(currency.id),
    account: String(line.account_id),
    category: fee === undefined ? category : undefined,
    description: line.label,
    reference: line.reference,
  });
}
