import type { Period } from '../../../domain/calendar.ts';
import { currencyFor } from '../../../domain/documents/other-language.ts';
import { sum } from '../../../domain/money.ts';
import type { StatementDocument } from '../../../domain/sales/statement.ts';
import { accountStatementText } from '../../../i18n/sales/statements.ts';
import type { Context } from '../../core/context.ts';
import { stationeryOf } from '../../files/stationery.ts';
import { languageOf } from '../../reference/contacts/language.ts';
import { buyerOf, payeeOf } from '../../reference/contacts/party.ts';
import { formatOf } from '../../reference/currencies/amounts.ts';
import type { Row } from '../../tables.ts';
import { accountsOf, type CustomerEntry, entriesOf } from './entries.ts';

function isLoss({ kind }: CustomerEntry): boolean {
  return kind === 'write-off';
}

/** Says so where the customer's copy will not end on the balance that the firm sees. */
export function noteLosses(
  context: Context,
  customer: Row<'contacts'>,
  { end }: Period,
  entries: readonly CustomerEntry[],
): void {
  if (sum(entries.filter((entry) => isLoss(entry) && entry.date <= end).map(({ minor }) => minor)) !== 0)
    context.notify('write-offs-left-out', accountStatementText.lossesLeftOut(customer));
}

/** The customer's copy. A write-off is the firm's own business, and releases them from nothing. */
export async function statementDocument(
  context: Context,
  customer: Row<'contacts'>,
  period: Period,
  entries?: readonly CustomerEntry[],
): Promise<StatementDocument> {
  const { company } = context;
  const reader = languageOf(context, customer);
  const shown = (entries ?? (await entriesOf(context, customer.id))).filter((entry) => !isLoss(entry));
  return {
    number: customer.number,
    period,
    seller: await payeeOf(context),
    buyer: buyerOf(customer),
    accounts: (await accountsOf(context, customer, period, shown)).map((account) => ({
      ...account,
      currency: currencyFor({ reader, company: company.language }, formatOf(account.currency)),
    })),
    stationery: await stationeryOf(context, company.invoice_logo ?? company.logo, reader),
  };
}
