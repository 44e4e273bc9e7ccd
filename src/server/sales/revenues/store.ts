import type { Parsed } from '../../../api/index.ts';
import type { Decimal, Minor } from '../../../domain/money.ts';
import { bookedAmounts } from '../../bank/accounts/booked-amounts.ts';
import { book } from '../../bank/transactions/ledger.ts';
import type { Context } from '../../core/context.ts';
import { fileFor } from '../../files/attachments.ts';
import { chooseAccount, chooseCategory, choosePaymentMethod } from '../../reference/choices.ts';
import type { Row } from '../../tables.ts';

type Revenue = Row<'revenues'>;
export type RevenueFields = Partial<Parsed<'revenues.create'>>;

/** What the money is for, once that has been checked. */
export interface Purpose extends Pick<Revenue, 'invoice_id' | 'refund_of_id' | 'customer_id' | 'currency_id'> {
  readonly amount_minor: Minor;
  readonly tax_id?: number | null;
  readonly vat_rate?: Decimal;
  readonly usualCategoryId: number | undefined;
  /** Stands before the customer's name on its transaction. */
  readonly heading: string;
}

/** Writes a revenue, or changes `row`, together with its transaction. */
export async function storeRevenue(
  context: Context,
  fields: RevenueFields,
  { usualCategoryId, heading, ...purpose }: Purpose,
  row: Revenue | undefined,
): Promise<Revenue> {
  const { store } = context;
  const account = await chooseAccount(context, fields.account, { current: row?.account_id });
  const columns = {
    ...(purpose.invoice_id !== null && { tax_id: null, vat_rate: '0' }),
    ...purpose,
    account_id: account.id,
    category_id: (
      await chooseCategory(context, 'credit', fields.category, { current: row?.category_id, usual: usualCategoryId })
    ).id,
    payment_method_id: (await choosePaymentMethod(context, fields.paymentMethod, { current: row?.payment_method_id }))
      .id,
    date: fields.date ?? row?.date ?? context.today,
    ...(await bookedAmounts(context, {
      amountMinor: purpose.amount_minor,
      currency: await store.get('currencies', purpose.currency_id),
      account,
      stated: ['accountAmount', fields.accountAmount],
      isSentBack: 'version' in fields && fields.version !== undefined,
      before: row,
    })),
    description: fields.description,
    reference: fields.reference,
    attachment: await fileFor(context, fields.attachment, { current: row?.attachment }),
  };
  const revenue = row ? await store.update('revenues', row, columns) : await store.insert('revenues', columns);
  const { account_id, date, account_minor, home_minor, category_id, payment_method_id, reference } = revenue;
  const description = `${heading} ${(await store.get('contacts', purpose.customer_id)).name}`;
  const movement = { account_id, date, home_minor, category_id, payment_method_id, reference, description };
  await book(context, ['revenue_id', revenue.id], [{ ...movement, amount_minor: account_minor }]);
  return revenue;
}
